api: torch.nn.functional.log_sigmoid
url: search
description:
  zh: 数值稳定地计算 `log(sigmoid(x))`。
  en: Computes `log(sigmoid(x))` in a numerically stable way.
signature: (input)
paddle:
  api: paddle.nn.functional.log_sigmoid
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要逐元素激活的值。
      en: The values to activate, one by one.
examples:
  - setup: x = torch.tensor([-2.0, 0.0, 3.0])
    torch: result = torch.nn.functional.logsigmoid(x)
    paddle: result = paddle.nn.functional.log_sigmoid(x)
caveats:
  - note:
      zh: PyTorch 2.13 没有这个名字，它的函数叫 `torch.nn.functional.logsigmoid`；Paddle 两种拼写都接受。
      en: 'PyTorch 2.13 has no such name: its function is `torch.nn.functional.logsigmoid`. Paddle takes both spellings.'
    when:
      torch: absent
