"""Writes 200 conditionals in a row, which test a condition and its negation in turn."""

COUNT = 200

print("func.func @f(%c0: i1, %x0: i32, %y: i32) -> i32 {")
print("%true = arith.constant true")
print("%c1 = arith.xori %c0, %true : i1")
for i in range(COUNT):
    step = f"arith.subi %x{i}, %y" if i % 2 else f"arith.muli %x{i}, %x0"
    print(f"%x{i + 1} = scf.if %c{i % 2} -> i32 {{\n%z = {step} : i32\nscf.yield %z : i32")
    print(f"}} else {{\nscf.yield %x{i} : i32\n}}")
print(f"return %x{COUNT} : i32\n}}")
