// RUN: pleat-opt %s --convert-complex-to-standard --lower-to-llvm | %run | FileCheck %s
// The expected values are those of Python's cmath.

!C = complex<f64>

func.func @show(%z: !C) {
  %x = complex.re %z : !C
  %y = complex.im %z : !C
  %v = vector.from_elements %x, %y : vector<2xf64>
  vector.print %v : vector<2xf64>
  return
}

func.func @all(%z: !C, %w: !C, %n: i32) {
  %abs = complex.abs %z : !C
  vector.print %abs : f64
  %angle = complex.angle %z : !C
  vector.print %angle : f64
  %conj = complex.conj %z : !C
  call @show(%conj) : (!C) -> ()
  %cos = complex.cos %z : !C
  call @show(%cos) : (!C) -> ()
  %exp = complex.exp %z : !C
  call @show(%exp) : (!C) -> ()
  %expm1 = complex.expm1 %z : !C
  call @show(%expm1) : (!C) -> ()
  %log = complex.log %z : !C
  call @show(%log) : (!C) -> ()
  %log1p = complex.log1p %z : !C
  call @show(%log1p) : (!C) -> ()
  %neg = complex.neg %z : !C
  call @show(%neg) : (!C) -> ()
  %rsqrt = complex.rsqrt %z : !C
  call @show(%rsqrt) : (!C) -> ()
  %sign = complex.sign %z : !C
  call @show(%sign) : (!C) -> ()
  %sin = complex.sin %z : !C
  call @show(%sin) : (!C) -> ()
  %sqrt = complex.sqrt %z : !C
  call @show(%sqrt) : (!C) -> ()
  %tan = complex.tan %z : !C
  call @show(%tan) : (!C) -> ()
  %tanh = complex.tanh %z : !C
  call @show(%tanh) : (!C) -> ()
  %add = complex.add %z, %w : !C
  call @show(%add) : (!C) -> ()
  %sub = complex.sub %z, %w : !C
  call @show(%sub) : (!C) -> ()
  %mul = complex.mul %z, %w : !C
  call @show(%mul) : (!C) -> ()
  %div = complex.div %z, %w : !C
  call @show(%div) : (!C) -> ()
  %pow = complex.pow %z, %w : !C
  call @show(%pow) : (!C) -> ()
  %atan2 = complex.atan2 %z, %w : !C
  call @show(%atan2) : (!C) -> ()
  %powi = complex.powi %z, %n : !C, i32
  call @show(%powi) : (!C) -> ()
  %eq = complex.eq %z, %w : !C
  vector.print %eq : i1
  %neq = complex.neq %z, %w : !C
  vector.print %neq : i1
  return
}

func.func @extremes(%z: !C, %w: !C) {
  %div = complex.div %z, %w : !C
  call @show(%div) : (!C) -> ()
  %sqrt = complex.sqrt %z : !C
  call @show(%sqrt) : (!C) -> ()
  %tanh = complex.tanh %z : !C
  call @show(%tanh) : (!C) -> ()
  return
}

func.func @main() {
  %n = arith.constant -3 : i32
  // CHECK: 0.450694
  // CHECK: 0.982794
  // CHECK: ( 0.25, -0.375 )
  // CHECK: ( 1.03784, -0.0949663 )
  // CHECK: ( 1.1948, 0.470303 )
  // CHECK: ( 0.194795, 0.470303 )
  // CHECK: ( -0.796967, 0.982794 )
  // CHECK: ( 0.266232, 0.291457 )
  // CHECK: ( -0.25, -0.375 )
  // CHECK: ( 1.31331, -0.702863 )
  // CHECK: ( 0.5547, 0.83205 )
  // CHECK: ( 0.265004, 0.371918 )
  // CHECK: ( 0.591901, 0.316776 )
  // CHECK: ( 0.220703, 0.378553 )
  // CHECK: ( 0.280262, 0.366607 )
  // CHECK: ( 2.25, -0.125 )
  // CHECK: ( -1.75, 0.875 )
  // CHECK: ( 0.6875, 0.625 )
  // CHECK: ( 0.0735294, 0.205882 )
  // CHECK: ( -0.236621, 0.232923 )
  // CHECK: ( 0.0766148, 0.207661 )
  // CHECK: ( -10.7201, -2.09741 )
  // CHECK: 0
  // CHECK: 1
  %z0 = complex.constant [0.25, 0.375] : !C
  %w0 = complex.constant [2.0, -0.5] : !C
  call @all(%z0, %w0, %n) : (!C, !C, i32) -> ()

  // CHECK: 3.3541
  // CHECK: -2.67795
  // CHECK: ( -3, 1.5 )
  // CHECK: ( -2.32887, -0.300484 )
  // CHECK: ( 0.0035218, -0.0496624 )
  // CHECK: ( -0.996478, -0.0496624 )
  // CHECK: ( 1.21018, -2.67795 )
  // CHECK: ( 0.916291, -2.49809 )
  // CHECK: ( 3, 1.5 )
  // CHECK: ( 0.125451, 0.531417 )
  // CHECK: ( -0.894427, -0.447214 )
  // CHECK: ( -0.331972, 2.10797 )
  // CHECK: ( 0.420774, -1.78243 )
  // CHECK: ( 0.0253373, -0.908417 )
  // CHECK: ( -1.00492, -0.000703049 )
  // CHECK: ( -2.5, 2.5 )
  // CHECK: ( -3.5, -5.5 )
  // CHECK: ( 4.5, -12.75 )
  // CHECK: ( -0.461538, 0.692308 )
  // CHECK: ( -76922.8, -28969 )
  // CHECK: ( -0.624523, 0.575646 )
  // CHECK: ( -0.00474074, 0.0260741 )
  // CHECK: 0
  // CHECK: 1
  %z1 = complex.constant [-3.0, -1.5] : !C
  %w1 = complex.constant [0.5, 4.0] : !C
  call @all(%z1, %w1, %n) : (!C, !C, i32) -> ()

  // CHECK: ( 0.44, 0.08 )
  // CHECK: ( 1.27202e+150, 7.86151e+149 )
  // CHECK: ( 1, {{-?}}0 )
  %z = complex.constant [1.0e300, 2.0e300] : !C
  %w = complex.constant [3.0e300, 4.0e300] : !C
  call @extremes(%z, %w) : (!C, !C) -> ()
  return
}
