api: torch.nn.functional.log_sigmoid
description:
  zh: '`log(sigmoid(x))` 在 Paddle 中的拼写，PyTorch 没有这个名字。'
  en: Paddle’s spelling for `log(sigmoid(x))`, a name that PyTorch lacks.
state: removable
reason:
  zh: PyTorch 2.13 的函数叫 `torch.nn.functional.logsigmoid`，对应 `paddle.nn.functional.log_sigmoid` 或 `paddle.nn.functional.logsigmoid`。
  en: In PyTorch 2.13 the function is `torch.nn.functional.logsigmoid`, which maps to `paddle.nn.functional.log_sigmoid` or `paddle.nn.functional.logsigmoid`.
