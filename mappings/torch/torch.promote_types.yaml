api: torch.promote_types
description:
  zh: 返回能容纳两种数据类型的最小类型。
  en: The smallest dtype that can take the place of two others.
signature: (type1, type2)
recipe: "(lambda names: getattr(paddle, {('uint8', 'int8'): 'int16', ('float16', 'bfloat16'): 'float32', ('float64', 'complex64'): 'complex128'}.get(names, names[1])))(tuple(sorted((str(t).removeprefix('paddle.') for t in (type1, type2)), key='bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'.split().index)))"
prose:
  zh: 把各类型按下面的顺序排列，结果就是两者中靠后的那个，只有三对例外。
  en: With the dtypes in the order below, the result is the later of the two, apart from three pairs.
examples:
  - torch: result = torch.promote_types(torch.int64, torch.float16)
    paddle: |-
      ORDER = [
          paddle.bool, paddle.uint8, paddle.int8, paddle.int16, paddle.int32, paddle.int64,
          paddle.float16, paddle.bfloat16, paddle.float32, paddle.float64, paddle.complex64, paddle.complex128,
      ]
      EXCEPTIONS = {
          (paddle.uint8, paddle.int8): paddle.int16,
          (paddle.float16, paddle.bfloat16): paddle.float32,
          (paddle.float64, paddle.complex64): paddle.complex128,
      }

      def promote_types(a, b):
          a, b = sorted((a, b), key=ORDER.index)
          return EXCEPTIONS.get((a, b), b)

      result = promote_types(paddle.int64, paddle.float16)
  - title:
      zh: 任意两种类型
      en: For any two dtypes
    torch: |-
      names = [
          'bool', 'uint8', 'int8', 'int16', 'int32', 'int64',
          'float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128',
      ]
      types = [getattr(torch, name) for name in names]
      result = [types.index(torch.promote_types(a, b)) for a in types for b in types]
    paddle: |-
      def promote_types(a, b):
          odd_pairs = {
              (paddle.uint8, paddle.int8): paddle.int16,
              (paddle.float16, paddle.bfloat16): paddle.float32,
              (paddle.float64, paddle.complex64): paddle.complex128,
          }
          a, b = sorted((a, b), key=types.index)
          return odd_pairs.get((a, b), b)

      names = [
          'bool', 'uint8', 'int8', 'int16', 'int32', 'int64',
          'float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128',
      ]
      types = [getattr(paddle, name) for name in names]
      result = [types.index(promote_types(a, b)) for a in types for b in types]
probe:
  calls:
    - torch.promote_types(torch.float16, torch.float32)
    - torch.promote_types(torch.int64, torch.float16)
    - torch.promote_types(torch.int8, torch.uint8)
