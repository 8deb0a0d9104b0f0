api: torch.Tensor.is_nonzero
description:
  zh: 判断只有一个元素的 Tensor 是否非零。
  en: Tells whether a one-element tensor is non-zero.
signature: ()
recipe: bool(input.item())
examples:
  - setup: x = torch.tensor([-1.5])
    torch: result = x.is_nonzero()
    paddle: result = bool(x.item())
  - title:
      zh: 零与非零的值
      en: A zero and a non-zero value
    setup: x, y = torch.tensor([0.0]), torch.tensor([[-1.5]])
    torch: result = x.is_nonzero(), y.is_nonzero()
    paddle: result = bool(x.item()), bool(y.item())
