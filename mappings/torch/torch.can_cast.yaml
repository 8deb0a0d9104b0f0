api: torch.can_cast
description:
  zh: 判断类型提升规则是否允许一种转换：只能沿布尔、整数、浮点、复数的方向进行，不考虑位宽。
  en: 'Tells whether promotion rules allow a cast: only along bool, integer, floating, complex, whatever the widths.'
signature: (from_, to)
recipe: "(lambda kind: kind(from_) <= kind(to))(lambda t: 3 if 'complex' in str(t) else 2 if 'float' in str(t) else int(t != paddle.bool))"
examples:
  - torch: result = torch.can_cast(torch.float32, torch.int64)
    paddle: |-
      def kind(dtype):
          x = paddle.empty([0], dtype=dtype)
          if x.is_complex():
              return 3
          return 2 if x.is_floating_point() else int(dtype != paddle.bool)

      result = kind(paddle.float32) <= kind(paddle.int64)
  - torch: |-
      types = [torch.bool, torch.uint8, torch.int64, torch.float16, torch.float64, torch.complex64]
      result = [torch.can_cast(a, b) for a in types for b in types]
    paddle: |-
      def kind(dtype):
          x = paddle.empty([0], dtype=dtype)
          if x.is_complex():
              return 3
          return 2 if x.is_floating_point() else int(dtype != paddle.bool)

      types = [paddle.bool, paddle.uint8, paddle.int64, paddle.float16, paddle.float64, paddle.complex64]
      result = [kind(a) <= kind(b) for a in types for b in types]
probe:
  calls:
    - torch.can_cast(torch.float32, torch.float64)
    - torch.can_cast(torch.float32, torch.int64)
