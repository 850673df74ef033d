;; Go cannot make WebAssembly's vector instructions, so in a browser addTile is a module of its own,
;; which works in the Go program's memory. The client's bundler assembles it.
(module
  (import "go" "mem" (memory 0))

  ;; Adds to four rows of eight sums. Sixteen would be more registers than some processors have. Steps are in bytes.
  (func $addHalf (param $sums i32) (param $a i32) (param $b i32) (param $cols i32) (param $rowStep i32) (param $colStep i32) (param $depth i32) (param $floor v128)
    (local $sums1 i32) (local $sums2 i32) (local $sums3 i32) (local $twoRows i32) (local $threeRows i32)
    (local $left v128) (local $right v128) (local $factor v128)
    (local $l0 v128) (local $r0 v128) (local $l1 v128) (local $r1 v128) (local $l2 v128) (local $r2 v128) (local $l3 v128) (local $r3 v128)

    (local.set $sums1 (i32.add (local.get $sums) (local.get $cols)))
    (local.set $sums2 (i32.add (local.get $sums1) (local.get $cols)))
    (local.set $sums3 (i32.add (local.get $sums2) (local.get $cols)))
    (local.set $twoRows (i32.add (local.get $rowStep) (local.get $rowStep)))
    (local.set $threeRows (i32.add (local.get $twoRows) (local.get $rowStep)))

    (local.set $l0 (v128.load (local.get $sums)))
    (local.set $r0 (v128.load offset=16 (local.get $sums)))
    (local.set $l1 (v128.load (local.get $sums1)))
    (local.set $r1 (v128.load offset=16 (local.get $sums1)))
    (local.set $l2 (v128.load (local.get $sums2)))
    (local.set $r2 (v128.load offset=16 (local.get $sums2)))
    (local.set $l3 (v128.load (local.get $sums3)))
    (local.set $r3 (v128.load offset=16 (local.get $sums3)))

    (loop $next
      (local.set $left (v128.load (local.get $b)))
      (local.set $right (v128.load offset=16 (local.get $b)))

      (local.set $factor (v128.load32_splat (local.get $a)))
      (local.set $l0 (f32x4.add (local.get $l0) (f32x4.mul (local.get $factor) (local.get $left))))
      (local.set $r0 (f32x4.add (local.get $r0) (f32x4.mul (local.get $factor) (local.get $right))))
      (local.set $factor (v128.load32_splat (i32.add (local.get $a) (local.get $rowStep))))
      (local.set $l1 (f32x4.add (local.get $l1) (f32x4.mul (local.get $factor) (local.get $left))))
      (local.set $r1 (f32x4.add (local.get $r1) (f32x4.mul (local.get $factor) (local.get $right))))
      (local.set $factor (v128.load32_splat (i32.add (local.get $a) (local.get $twoRows))))
      (local.set $l2 (f32x4.add (local.get $l2) (f32x4.mul (local.get $factor) (local.get $left))))
      (local.set $r2 (f32x4.add (local.get $r2) (f32x4.mul (local.get $factor) (local.get $right))))
      (local.set $factor (v128.load32_splat (i32.add (local.get $a) (local.get $threeRows))))
      (local.set $l3 (f32x4.add (local.get $l3) (f32x4.mul (local.get $factor) (local.get $left))))
      (local.set $r3 (f32x4.add (local.get $r3) (f32x4.mul (local.get $factor) (local.get $right))))

      (local.set $a (i32.add (local.get $a) (local.get $colStep)))
      (local.set $b (i32.add (local.get $b) (local.get $cols)))
      (br_if $next (local.tee $depth (i32.sub (local.get $depth) (i32.const 1)))))

    (v128.store (local.get $sums) (f32x4.pmax (local.get $floor) (local.get $l0)))
    (v128.store offset=16 (local.get $sums) (f32x4.pmax (local.get $floor) (local.get $r0)))
    (v128.store (local.get $sums1) (f32x4.pmax (local.get $floor) (local.get $l1)))
    (v128.store offset=16 (local.get $sums1) (f32x4.pmax (local.get $floor) (local.get $r1)))
    (v128.store (local.get $sums2) (f32x4.pmax (local.get $floor) (local.get $l2)))
    (v128.store offset=16 (local.get $sums2) (f32x4.pmax (local.get $floor) (local.get $r2)))
    (v128.store (local.get $sums3) (f32x4.pmax (local.get $floor) (local.get $l3)))
    (v128.store offset=16 (local.get $sums3) (f32x4.pmax (local.get $floor) (local.get $r3))))

  (func (export "addTile") (param $sums i32) (param $a i32) (param $b i32) (param $cols i32) (param $rowStep i32) (param $colStep i32) (param $depth i32) (param $floor f32)
    (call $addHalf (local.get $sums) (local.get $a) (local.get $b)
      (local.get $cols) (local.get $rowStep) (local.get $colStep) (local.get $depth) (f32x4.splat (local.get $floor)))
    (call $addHalf (i32.add (local.get $sums) (i32.const 32)) (local.get $a) (i32.add (local.get $b) (i32.const 32))
      (local.get $cols) (local.get $rowStep) (local.get $colStep) (local.get $depth) (f32x4.splat (local.get $floor)))))
