"""Contexts, types, attributes and ops, under the names that MLIR's Python bindings have."""

from pleat import _core
from pleat.ir.affine import AffineExpr, AffineMap
from pleat.ir.attributes import (ArrayAttr, Attribute, BoolAttr, DenseArrayAttr, DenseElementsAttr,
                                 DenseFPElementsAttr, DenseI32ArrayAttr, DenseI64ArrayAttr,
                                 DenseIntElementsAttr, DenseResourceElementsAttr, DictAttr,
                                 EnumAttr, FlatSymbolRefAttr, FloatAttr, IntegerAttr,
                                 ParametrizedAttribute, StridedLayoutAttr, StringAttr,
                                 SymbolRefAttr, TypeAttr, UnitAttr)
from pleat.ir.block import Block, Region
from pleat.ir.builder import InsertionPoint, IRMapping
from pleat.ir.context import Context
from pleat.ir.errors import Diagnostic, DiagnosticSeverity, ErasedError, MLIRError, VerifyException
from pleat.ir.fields import (operand_def, opt_operand_def, opt_prop_def, opt_result_def, prop_def,
                             region_def, result_def, successor_def, var_operand_def, var_region_def,
                             var_result_def)
from pleat.ir.location import Location
from pleat.ir.module import Module
from pleat.ir.operation import Operation
from pleat.ir.traits import Effect, Trait
from pleat.ir.types import (BF16Type, ComplexType, F16Type, F32Type, F64Type, FloatType,
                            FunctionType, IndexType, IntegerType, MemRefType, NoneType,
                            ParametrizedType, RankedTensorType, ShapedType, TupleType, Type,
                            TypeLike, UnrankedMemRefType, UnrankedTensorType, VectorType)
from pleat.ir.value import BlockArgument, OpOperand, OpResult, Value, ValueLike, ValueList
from pleat.ir.views import AttributeMap, OperandList
from pleat.ir.walk import WalkOrder, WalkResult

__all__ = [
    "AffineExpr", "AffineMap", "ArrayAttr", "Attribute", "AttributeMap", "BF16Type", "Block",
    "BlockArgument", "BoolAttr", "ComplexType", "Context", "DenseArrayAttr", "DenseElementsAttr",
    "DenseFPElementsAttr", "DenseI32ArrayAttr", "DenseI64ArrayAttr", "DenseIntElementsAttr",
    "DenseResourceElementsAttr", "Diagnostic", "DiagnosticSeverity", "DictAttr", "Effect",
    "EnumAttr", "ErasedError", "F16Type", "F32Type", "F64Type", "FlatSymbolRefAttr", "FloatAttr",
    "FloatType", "FunctionType", "IRMapping", "IndexType", "InsertionPoint", "IntegerAttr",
    "IntegerType", "Location", "MLIRError", "MemRefType", "Module", "NoneType", "OpOperand",
    "OpResult", "OperandList", "Operation", "ParametrizedAttribute", "ParametrizedType",
    "RankedTensorType", "Region", "ShapedType", "StridedLayoutAttr", "StringAttr", "SymbolRefAttr",
    "Trait", "TupleType", "Type", "TypeAttr", "TypeLike", "UnitAttr", "UnrankedMemRefType",
    "UnrankedTensorType", "Value", "ValueLike", "ValueList", "VectorType", "VerifyException",
    "WalkOrder", "WalkResult", "operand_def", "opt_operand_def", "opt_prop_def", "opt_result_def",
    "prop_def", "region_def", "result_def", "successor_def", "var_operand_def", "var_region_def",
    "var_result_def",
]

_core.set_classes(OpResult, BlockArgument, Block, Region, Location, MLIRError, ErasedError)
