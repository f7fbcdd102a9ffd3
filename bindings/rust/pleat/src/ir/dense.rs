//! Dense constants as slices.

use std::any::type_name;
use std::borrow::Cow;

use pleat_sys as sys;

use crate::ffi::{Answer, call, read, slice_from};
use crate::{Attribute, Context, Result, Signedness, Type, TypeKind};

const _: () = assert!(cfg!(target_endian = "little"), "elements are stored little-endian");

/// A Rust type that has the layout of the elements of some constants.
///
/// | Rust | MLIR |
/// |---|---|
/// | `i8` to `i64` | signless and signed integers of that width, and `index` for 64 bits |
/// | `u8` to `u64` | signless and unsigned integers of that width, and `index` for 64 bits |
/// | `f32`, `f64` | the same |
/// | `bool` | `i1` |
///
/// [`Attribute::as_bytes`] and [`Context::attr_from_bytes`] serve for all others, such as `bf16`.
///
/// ```
/// let context = pleat::Context::new();
/// let matrix = context.dense_attr(context.parse_type("tensor<2x2xi8>")?, &[1i8, 2, 3, 4])?;
/// assert_eq!(matrix.to_string(), "dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>");
/// assert_eq!(*matrix.elements::<i8>().unwrap(), [1, 2, 3, 4]);
/// assert!(matrix.elements::<f32>().is_none());
/// # Ok::<(), pleat::Error>(())
/// ```
///
/// Borrowed elements cannot outlive their context:
///
/// ```compile_fail,E0505
/// let context = pleat::Context::new();
/// let pair = context.parse_attr("dense<[1, 2]> : tensor<2xi8>").unwrap().elements::<i8>();
/// drop(context);
/// assert!(pair.is_some());
/// ```
pub trait Element: sealed::Layout {}

mod sealed {
    /// It is only for types without padding.
    pub trait Layout: Copy + 'static {
        fn is_layout_of(element: crate::Type<'_>) -> bool;

        fn accepts(_bytes: &[u8]) -> bool {
            true
        }
    }
}

fn is_integer(element: Type<'_>, width: u32, unless: Signedness) -> bool {
    matches!(element.kind(), TypeKind::Integer | TypeKind::Index)
        && element.width() == Some(width)
        && element.signedness() != Some(unless)
}

fn is_float(element: Type<'_>, name: &str) -> bool {
    element.kind() == TypeKind::Float && read!(pl_type_parts(element)) == Some(name)
}

macro_rules! elements {
    ($($($Rust:ty),+: |$element:ident| $is_layout:expr;)+) => {$($(
        impl Element for $Rust {}

        impl sealed::Layout for $Rust {
            fn is_layout_of($element: Type<'_>) -> bool {
                $is_layout
            }
        }
    )+)+};
}

elements! {
    i8, i16, i32, i64: |element| is_integer(element, Self::BITS, Signedness::Unsigned);
    u8, u16, u32, u64: |element| is_integer(element, Self::BITS, Signedness::Signed);
    f32: |element| is_float(element, "f32");
    f64: |element| is_float(element, "f64");
}

impl Element for bool {}

impl sealed::Layout for bool {
    fn is_layout_of(element: Type<'_>) -> bool {
        element.kind() == TypeKind::Integer && element.width() == Some(1)
    }

    /// A resource holds whatever its file does.
    fn accepts(bytes: &[u8]) -> bool {
        bytes.iter().all(|&byte| byte <= 1)
    }
}

fn holds<T: Element>(shaped: Type<'_>) -> bool {
    shaped.shape().is_some() && shaped.element().is_some_and(T::is_layout_of)
}

fn element_count(shaped: Type<'_>) -> Option<usize> {
    let shape = shaped.shape()?;
    if shape.contains(&0) {
        return Some(0);
    }
    shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size.try_into().ok()?))
}

/// Making dense constants.
impl Context {
    /// A vector or a tensor with these elements, in row-major order. One element gives a splat.
    pub fn dense_attr<T: Element>(&self, ty: Type<'_>, elements: &[T]) -> Result<Attribute<'_>> {
        ty.raw_in(self)?;
        if !holds::<T>(ty) {
            return Err(format!("{ty} is no vector or tensor of {}", type_name::<T>()).into());
        }
        // SAFETY: an element has no padding.
        let bytes: &[u8] = unsafe { slice_from(elements.as_ptr().cast(), size_of_val(elements)) };
        self.attr_from_bytes(ty, bytes)
    }

    /// A number, or a constant of a static shape, from its bits. Elements lie in row-major order,
    /// little-endian, each in a whole number of bytes. The bytes of one element give a splat.
    pub fn attr_from_bytes(&self, ty: Type<'_>, bytes: &[u8]) -> Result<Attribute<'_>> {
        call!(pl_attr_from_bytes(self, ty, bytes))
    }
}

/// Reading dense constants and resources.
impl<'c> Attribute<'c> {
    /// The bits of a number or a constant, as [`Context::attr_from_bytes`] takes them. A splat has
    /// those of one element.
    pub fn as_bytes(self) -> Option<&'c [u8]> {
        let mut bytes = sys::PlString::default();
        let has_bytes = read!(pl_attr_as_bytes(self, &mut bytes));
        // SAFETY: C has just given them.
        has_bytes.then(|| unsafe { bytes.into_rust(self.context()) })
    }

    /// All the elements of a constant, in row-major order, if they are of this type. They are
    /// borrowed, unless the constant is a splat or a resource that is not aligned. A splat that is
    /// too large to be written out gives `None`.
    pub fn elements<T: Element>(self) -> Option<Cow<'c, [T]>> {
        let (stored, count) = (self.stored::<T>()?, element_count(self.ty()?)?);
        if stored.len() == count {
            return Some(stored);
        }
        let mut elements = Vec::new();
        elements.try_reserve_exact(count).ok()?;
        elements.resize(count, *stored.first()?);
        Some(elements.into())
    }

    /// The element of a splat, if it is of this type.
    pub fn splat<T: Element>(self) -> Option<T> {
        let stored = self.stored::<T>()?;
        (stored.len() == 1).then(|| stored[0])
    }

    fn stored<T: Element>(self) -> Option<Cow<'c, [T]>> {
        self.ty().filter(|&ty| holds::<T>(ty))?;
        let bytes = self.as_bytes().filter(|bytes| T::accepts(bytes))?;
        let (first, count) = (bytes.as_ptr().cast::<T>(), bytes.len() / size_of::<T>());
        // SAFETY: the bytes are `count` valid elements, which last as long as the attribute.
        Some(unsafe {
            if first.is_aligned() {
                slice_from(first, count).into()
            } else {
                (0..count).map(|index| first.add(index).read_unaligned()).collect()
            }
        })
    }
}
