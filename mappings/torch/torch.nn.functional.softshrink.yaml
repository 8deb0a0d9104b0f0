api: torch.nn.functional.softshrink
description:
  zh: 把每个元素向零移动 `lambd`，越过零的记为零。
  en: Moves each element `lambd` towards zero, stopping there.
signature: (input, lambd=0.5)
paddle:
  api: paddle.nn.functional.softshrink
  signature: (x, threshold=0.5, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
  - torch: lambd
    paddle: threshold
    keyword_alias: true
    note:
      zh: 绝对值不超过它的元素变为零。
      en: Elements no larger than this in magnitude become zero.
caveats:
  - shared: layer_of_infinity
    example:
      setup: x = torch.tensor([-float('inf')])
      torch: result = torch.nn.functional.softshrink(x)
      paddle: result = paddle.nn.functional.softshrink(x)
