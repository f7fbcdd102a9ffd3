//! Types.

use pleat_sys as sys;

use super::uniqued::uniqued_methods;
use crate::ffi::{Lasting, c_string, call, read};
use crate::{Attribute, Context, Result};

/// A size that is not known: `?`.
pub const DYNAMIC: i64 = sys::PL_DYNAMIC;

/// A type. It never changes, and comparing two costs nothing. A [`Context`] makes them.
///
/// ```
/// let context = pleat::Context::new();
/// let matrix = context.tensor_type(&[2, pleat::DYNAMIC], context.float_type(32)?)?;
/// assert_eq!(matrix, context.parse_type("tensor<2x?xf32>")?);
/// assert_eq!(matrix.element().unwrap().width(), Some(32));
/// # Ok::<(), pleat::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type<'c>(pub(crate) Lasting<'c, sys::PlType>);

uniqued_methods!(Type, sys::PlType, pl_type_print);

/// What sort of type it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TypeKind {
    Integer,
    Index,
    Float,
    None,
    Complex,
    Tuple,
    Function,
    Vector,
    Tensor,
    UnrankedTensor,
    MemRef,
    UnrankedMemRef,
    /// Defined by a dialect.
    Custom,
    /// Of a dialect that is not registered, or of a kind that is newer than this crate.
    Opaque,
}

/// `i8`, `si8` and `ui8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

/// Making types.
impl Context {
    /// Reads any type: `memref<4x?xbf16>`.
    pub fn parse_type(&self, text: &str) -> Result<Type<'_>> {
        call!(pl_type_parse(self, text))
    }

    /// A signless integer type.
    pub fn integer_type(&self, width: u32) -> Result<Type<'_>> {
        call!(pl_type_integer(self, width))
    }

    /// `index`.
    pub fn index_type(&self) -> Result<Type<'_>> {
        call!(pl_type_index(self))
    }

    /// The IEEE type of 16, 32, 64 or 128 bits.
    pub fn float_type(&self, width: u32) -> Result<Type<'_>> {
        call!(pl_type_float(self, width))
    }

    /// `tuple<members>`.
    pub fn tuple_type(&self, members: &[Type<'_>]) -> Result<Type<'_>> {
        call!(pl_type_tuple(self, members))
    }

    /// `(inputs) -> (results)`.
    pub fn function_type(&self, inputs: &[Type<'_>], results: &[Type<'_>]) -> Result<Type<'_>> {
        call!(pl_type_function(self, inputs, results))
    }

    /// `vector<shape x element>`.
    pub fn vector_type(&self, shape: &[i64], element: Type<'_>) -> Result<Type<'_>> {
        call!(pl_type_shaped(self, sys::PL_TYPE_VECTOR, shape, element))
    }

    /// `tensor<shape x element>`.
    pub fn tensor_type(&self, shape: &[i64], element: Type<'_>) -> Result<Type<'_>> {
        call!(pl_type_shaped(self, sys::PL_TYPE_TENSOR, shape, element))
    }

    /// `memref<shape x element>`.
    pub fn memref_type(&self, shape: &[i64], element: Type<'_>) -> Result<Type<'_>> {
        call!(pl_type_shaped(self, sys::PL_TYPE_MEMREF, shape, element))
    }

    /// A dialect's type, by its full name: `"fixed.q"`.
    pub fn custom_type(&self, name: &str, parameters: &[Attribute<'_>]) -> Result<Type<'_>> {
        call!(pl_type_custom(self, name, parameters))
    }
}

impl<'c> Type<'c> {
    /// Says which of the other methods apply. The rest give `None` or an empty list.
    pub fn kind(self) -> TypeKind {
        match read!(pl_type_kind(self)) {
            sys::PL_TYPE_INTEGER => TypeKind::Integer,
            sys::PL_TYPE_INDEX => TypeKind::Index,
            sys::PL_TYPE_FLOAT => TypeKind::Float,
            sys::PL_TYPE_NONE => TypeKind::None,
            sys::PL_TYPE_COMPLEX => TypeKind::Complex,
            sys::PL_TYPE_TUPLE => TypeKind::Tuple,
            sys::PL_TYPE_FUNCTION => TypeKind::Function,
            sys::PL_TYPE_VECTOR => TypeKind::Vector,
            sys::PL_TYPE_TENSOR => TypeKind::Tensor,
            sys::PL_TYPE_UNRANKED_TENSOR => TypeKind::UnrankedTensor,
            sys::PL_TYPE_MEMREF => TypeKind::MemRef,
            sys::PL_TYPE_UNRANKED_MEMREF => TypeKind::UnrankedMemRef,
            sys::PL_TYPE_CUSTOM => TypeKind::Custom,
            _ => TypeKind::Opaque,
        }
    }

    /// The bits of an integer or a float, and 64 for `index`.
    pub fn width(self) -> Option<u32> {
        matches!(self.kind(), TypeKind::Integer | TypeKind::Index | TypeKind::Float)
            .then(|| read!(pl_type_width(self)))
    }

    /// The sign of an integer type.
    pub fn signedness(self) -> Option<Signedness> {
        (self.kind() == TypeKind::Integer).then(|| match read!(pl_type_signedness(self)) {
            sys::PL_SIGNED => Signedness::Signed,
            sys::PL_UNSIGNED => Signedness::Unsigned,
            _ => Signedness::Signless,
        })
    }

    /// What a complex, vector, tensor or memref type holds.
    pub fn element(self) -> Option<Type<'c>> {
        read!(pl_type_element(self))
    }

    /// The sizes of a vector, or of a ranked tensor or memref.
    pub fn shape(self) -> Option<&'c [i64]> {
        matches!(self.kind(), TypeKind::Vector | TypeKind::Tensor | TypeKind::MemRef)
            .then(|| read!(pl_type_shape(self)))
    }

    /// The inputs of a function, or the members of a tuple.
    pub fn inputs(self) -> Vec<Type<'c>> {
        read!(pl_type_inputs(self))
    }

    /// The results of a function.
    pub fn results(self) -> Vec<Type<'c>> {
        read!(pl_type_results(self))
    }

    /// Whether it is a dialect's type with this full name.
    pub fn is(self, name: &str) -> bool {
        c_string(name).is_ok_and(|name| read!(pl_type_is(self, &name)))
    }

    /// The parameters of a dialect's type.
    pub fn parameters(self) -> Vec<Attribute<'c>> {
        read!(pl_type_parameters(self))
    }
}
