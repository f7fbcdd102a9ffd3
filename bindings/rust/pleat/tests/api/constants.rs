use std::borrow::Cow;

use pleat::{AttributeKind, Context, Result, Signedness, TypeKind};

use crate::support::*;

#[test]
fn dense_elements_are_borrowed() -> Result<()> {
    let context = Context::new();
    let numbers: Vec<f32> = (0..100_000).map(|index| index as f32).collect();
    let ty = context.tensor_type(&[100, 1000], context.float_type(32)?)?;
    let constant = context.dense_attr(ty, &numbers)?;
    assert!(matches!(constant.elements::<f32>(), Some(Cow::Borrowed(read)) if read == numbers));
    assert_eq!(constant.splat::<f32>(), None);
    Ok(())
}

#[test]
fn elements_are_read_only_as_their_own_type() -> Result<()> {
    let context = Context::new();
    let unsigned = context.parse_attr("dense<[1, 255]> : tensor<2xui8>")?;
    assert_eq!(*unsigned.elements::<u8>().unwrap(), [1, 255]);
    assert!(unsigned.elements::<i8>().is_none() && unsigned.elements::<u16>().is_none());

    let truths = context.parse_attr("dense<[true, false, true]> : vector<3xi1>")?;
    assert_eq!(*truths.elements::<bool>().unwrap(), [true, false, true]);
    assert_fails(
        context.dense_attr(truths.ty().unwrap(), &[1u8, 0, 1]),
        "no vector or tensor of u8",
    );
    assert_fails(context.dense_attr(truths.ty().unwrap(), &[true, false]), "bytes");
    Ok(())
}

#[test]
fn splat_is_written_out_if_it_fits() -> Result<()> {
    let context = Context::new();
    let splat = |shape| context.parse_attr(&format!("dense<5> : tensor<{shape}xi64>"));
    assert_eq!(*splat("3")?.elements::<i64>().unwrap(), [5, 5, 5]);
    assert_eq!(*splat("0")?.elements::<i64>().unwrap(), []);

    let huge = splat("2000000000x2000000000")?;
    assert_eq!((huge.elements::<i64>(), huge.splat::<i64>()), (None, Some(5)));
    Ok(())
}

#[test]
fn small_floats_go_by_their_bytes() -> Result<()> {
    let context = Context::new();
    let bytes = [0x80, 0x3F, 0x00, 0x40];
    let constant = context.attr_from_bytes(context.parse_type("tensor<2xbf16>")?, &bytes)?;
    assert_eq!(constant, context.parse_attr("dense<[1.0, 2.0]> : tensor<2xbf16>")?);
    assert_eq!(constant.as_bytes(), Some(&bytes[..]));
    Ok(())
}

#[test]
fn resource_has_elements() -> Result<()> {
    let context = Context::new();
    let module = context.parse(
        r#"%weights = arith.constant dense_resource<weights> : tensor<2xi16>
           {-# dialect_resources: {builtin: {weights: "0x0200000001000200"}} #-}"#,
    )?;
    let weights = find(module, "arith.constant").attr("value").unwrap();
    module.erase()?;
    assert_eq!(weights.kind(), AttributeKind::Resource);
    assert_eq!(*weights.elements::<i16>().unwrap(), [1, 2]);
    Ok(())
}

#[test]
fn attributes_are_made_and_taken_apart() -> Result<()> {
    let context = Context::new();
    let i64 = context.integer_type(64)?;
    let entries = [
        ("bool", context.bool_attr(true)?),
        ("float", context.float_attr(context.float_type(64)?, 0.5)?),
        ("sizes", context.dense_array_attr(i64, &[2, 3])?),
        ("text", context.string_attr(b"\xFF")?),
        ("type", context.type_attr(i64)?),
        ("unit", context.unit_attr()?),
    ];
    assert_eq!(context.dictionary_attr(&entries)?.as_dictionary().unwrap(), entries);

    let [truth, half, sizes, text, ty, unit] = entries.map(|(_, value)| value);
    assert_eq!(
        (truth.as_bool(), half.as_float(), ty.as_type()),
        (Some(true), Some(0.5), Some(i64))
    );
    assert_eq!(sizes.as_dense_array(), Some(&[2, 3][..]));
    assert_eq!((text.as_byte_str(), text.as_str()), (Some(&b"\xFF"[..]), None));
    assert_eq!((unit.as_integer(), unit.as_array(), unit.as_bytes()), (None, None, None));
    Ok(())
}

#[test]
fn types_are_made_and_taken_apart() -> Result<()> {
    let context = Context::new();
    let (byte, index) = (context.parse_type("ui8")?, context.index_type()?);
    let buffer = context.memref_type(&[4, pleat::DYNAMIC], byte)?;
    let function = context.function_type(&[buffer], &[index])?;
    assert_eq!(function.to_string(), "(memref<4x?xui8>) -> index");
    assert_eq!((function.inputs(), function.results()), (vec![buffer], vec![index]));
    assert_eq!((buffer.kind(), buffer.shape()), (TypeKind::MemRef, Some(&[4, pleat::DYNAMIC][..])));
    assert_eq!((byte.signedness(), byte.shape()), (Some(Signedness::Unsigned), None));
    assert_fails(context.vector_type(&[2], function), "vector");
    Ok(())
}
