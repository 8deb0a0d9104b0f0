api: torch.Tensor.is_signed
description:
  zh: 判断数据类型能否表示负数。
  en: Tells whether the dtype can hold negative numbers.
signature: ()
recipe: input.dtype not in (paddle.uint8, paddle.bool)
examples:
  - setup: x = torch.tensor([1, -2])
    torch: result = x.is_signed()
    paddle: result = x.dtype not in (paddle.uint8, paddle.bool)
  - setup: items = [torch.ones(1), torch.ones(1).char(), torch.ones(1).byte(), torch.ones(1).bool()]
    torch: result = [x.is_signed() for x in items]
    paddle: result = [x.dtype not in (paddle.uint8, paddle.bool) for x in items]
