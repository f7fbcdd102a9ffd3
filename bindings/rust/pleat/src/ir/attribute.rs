//! Attributes. `dense.rs` has the constants with many elements.

use pleat_sys as sys;

use super::uniqued::uniqued_methods;
use crate::ffi::{Lasting, c_string, call, read};
use crate::{Context, Result, Type};

/// An attribute. It never changes, and comparing two costs nothing. A [`Context`] makes them.
///
/// ```
/// let context = pleat::Context::new();
/// let four = context.integer_attr(context.integer_type(32)?, 4)?;
/// let list = context.array_attr(&[four, context.string_attr("five")?])?;
/// assert_eq!(list.to_string(), r#"[4 : i32, "five"]"#);
/// assert_eq!(list.as_array().unwrap()[0].as_integer(), Some(4));
/// # Ok::<(), pleat::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attribute<'c>(pub(crate) Lasting<'c, sys::PlAttr>);

uniqued_methods!(Attribute, sys::PlAttr, pl_attr_print);

/// What sort of attribute it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AttributeKind {
    Unit,
    /// Also `true` and `false`.
    Integer,
    Float,
    String,
    Type,
    Array,
    Dictionary,
    SymbolRef,
    DenseArray,
    Dense,
    DenseStrings,
    Resource,
    Sparse,
    AffineMap,
    IntegerSet,
    Strided,
    Distinct,
    Location,
    Enum,
    /// Defined by a dialect.
    Custom,
    /// Of a dialect that is not registered, or of a kind that is newer than this crate.
    Opaque,
}

/// Making attributes.
impl Context {
    /// Reads any attribute: `affine_map<(d0) -> (d0 + 1)>`.
    pub fn parse_attr(&self, text: &str) -> Result<Attribute<'_>> {
        call!(pl_attr_parse(self, text))
    }

    /// `unit`.
    pub fn unit_attr(&self) -> Result<Attribute<'_>> {
        call!(pl_attr_unit(self))
    }

    /// `true` or `false`.
    pub fn bool_attr(&self, value: bool) -> Result<Attribute<'_>> {
        self.integer_attr(self.integer_type(1)?, value.into())
    }

    /// A number of an integer type or `index`, wrapped to its width; a splat if the type is shaped.
    pub fn integer_attr(&self, ty: Type<'_>, value: i64) -> Result<Attribute<'_>> {
        call!(pl_attr_integer(self, ty, value))
    }

    /// A number of a float type, rounded to nearest; a splat if the type is shaped.
    pub fn float_attr(&self, ty: Type<'_>, value: f64) -> Result<Attribute<'_>> {
        call!(pl_attr_float(self, ty, value))
    }

    /// `"text"`, which may hold any bytes.
    pub fn string_attr(&self, text: impl AsRef<[u8]>) -> Result<Attribute<'_>> {
        call!(pl_attr_string(self, text.as_ref()))
    }

    /// `@name`.
    pub fn symbol_attr(&self, name: impl AsRef<[u8]>) -> Result<Attribute<'_>> {
        call!(pl_attr_symbol(self, name.as_ref()))
    }

    /// A type as an attribute.
    pub fn type_attr(&self, ty: Type<'_>) -> Result<Attribute<'_>> {
        call!(pl_attr_of_type(self, ty))
    }

    /// `[elements]`.
    pub fn array_attr(&self, elements: &[Attribute<'_>]) -> Result<Attribute<'_>> {
        call!(pl_attr_array(self, elements))
    }

    /// `{name = value}`. The names must differ.
    pub fn dictionary_attr(&self, entries: &[(&str, Attribute<'_>)]) -> Result<Attribute<'_>> {
        call!(pl_attr_dictionary(self, entries))
    }

    /// `array<element: items>`, for `i1`, `i8`, `i16`, `i32` or `i64`.
    pub fn dense_array_attr(&self, element: Type<'_>, items: &[i64]) -> Result<Attribute<'_>> {
        call!(pl_attr_dense_array(self, element, items))
    }

    /// A case, or several flags, of an enum by its full name: `"arith.overflow", "nsw, nuw"`.
    pub fn enum_attr(&self, name: &str, cases: &str) -> Result<Attribute<'_>> {
        call!(pl_attr_enum(self, name, cases))
    }

    /// A dialect's attribute, by its full name.
    pub fn custom_attr(
        &self,
        name: &str,
        parameters: &[Attribute<'_>],
        ty: Option<Type<'_>>,
    ) -> Result<Attribute<'_>> {
        call!(pl_attr_custom(self, name, parameters, ty))
    }
}

impl<'c> Attribute<'c> {
    /// Says which of the other methods apply. The rest give `None`.
    pub fn kind(self) -> AttributeKind {
        match read!(pl_attr_kind(self)) {
            sys::PL_ATTR_UNIT => AttributeKind::Unit,
            sys::PL_ATTR_INTEGER => AttributeKind::Integer,
            sys::PL_ATTR_FLOAT => AttributeKind::Float,
            sys::PL_ATTR_STRING => AttributeKind::String,
            sys::PL_ATTR_TYPE => AttributeKind::Type,
            sys::PL_ATTR_ARRAY => AttributeKind::Array,
            sys::PL_ATTR_DICTIONARY => AttributeKind::Dictionary,
            sys::PL_ATTR_SYMBOL_REF => AttributeKind::SymbolRef,
            sys::PL_ATTR_DENSE_ARRAY => AttributeKind::DenseArray,
            sys::PL_ATTR_DENSE => AttributeKind::Dense,
            sys::PL_ATTR_DENSE_STRINGS => AttributeKind::DenseStrings,
            sys::PL_ATTR_RESOURCE => AttributeKind::Resource,
            sys::PL_ATTR_SPARSE => AttributeKind::Sparse,
            sys::PL_ATTR_AFFINE_MAP => AttributeKind::AffineMap,
            sys::PL_ATTR_INTEGER_SET => AttributeKind::IntegerSet,
            sys::PL_ATTR_STRIDED => AttributeKind::Strided,
            sys::PL_ATTR_DISTINCT => AttributeKind::Distinct,
            sys::PL_ATTR_LOCATION => AttributeKind::Location,
            sys::PL_ATTR_ENUM => AttributeKind::Enum,
            sys::PL_ATTR_CUSTOM => AttributeKind::Custom,
            _ => AttributeKind::Opaque,
        }
    }

    /// The type of a number, of a constant with elements, or of a typed string or dialect
    /// attribute. For a dense array it is the type of each number.
    pub fn ty(self) -> Option<Type<'c>> {
        read!(pl_attr_type(self))
    }

    /// An integer that fits, sign-extended unless its type is unsigned; or the value of an enum.
    pub fn as_integer(self) -> Option<i64> {
        let mut value = 0;
        read!(pl_attr_as_integer(self, &mut value)).then_some(value)
    }

    /// An integer of one bit.
    pub fn as_bool(self) -> Option<bool> {
        self.as_integer().filter(|_| self.ty().and_then(Type::width) == Some(1)).map(|bit| bit != 0)
    }

    /// A float, rounded to the nearest `f64`.
    pub fn as_float(self) -> Option<f64> {
        let mut value = 0.0;
        read!(pl_attr_as_float(self, &mut value)).then_some(value)
    }

    /// The bytes of a string, or of the last name of a symbol reference.
    pub fn as_byte_str(self) -> Option<&'c [u8]> {
        matches!(self.kind(), AttributeKind::String | AttributeKind::SymbolRef)
            .then(|| read!(pl_attr_as_string(self)))
    }

    /// The same, if they are UTF-8.
    pub fn as_str(self) -> Option<&'c str> {
        std::str::from_utf8(self.as_byte_str()?).ok()
    }

    /// The type that it stands for.
    pub fn as_type(self) -> Option<Type<'c>> {
        read!(pl_attr_as_type(self))
    }

    /// The elements of an array, or the parameters of a dialect's attribute.
    pub fn as_array(self) -> Option<Vec<Attribute<'c>>> {
        matches!(self.kind(), AttributeKind::Array | AttributeKind::Custom)
            .then(|| read!(pl_attr_elements(self)))
    }

    /// The items of a dense array of integers of at most 64 bits.
    pub fn as_dense_array(self) -> Option<&'c [i64]> {
        let element = self.ty().filter(|_| self.kind() == AttributeKind::DenseArray)?;
        (element.signedness().is_some() && element.width() <= Some(i64::BITS))
            .then(|| read!(pl_attr_items(self)))
    }

    /// The value that a dictionary has for this name.
    pub fn entry(self, name: &str) -> Option<Attribute<'c>> {
        let name = c_string(name).ok()?;
        read!(pl_attr_entry(self, &name))
    }

    /// The entries of a dictionary, sorted by name, but for those whose names are not UTF-8.
    pub fn as_dictionary(self) -> Option<Vec<(&'c str, Attribute<'c>)>> {
        let names = (0..).map_while(|index: usize| read!(pl_attr_entry_name(self, index)));
        let entries = names.filter_map(|name| Some((name, self.entry(name)?)));
        (self.kind() == AttributeKind::Dictionary).then(|| entries.collect())
    }

    /// Whether it is a dialect's attribute or enum with this full name.
    pub fn is(self, name: &str) -> bool {
        c_string(name).is_ok_and(|name| read!(pl_attr_is(self, &name)))
    }
}
