api: torch.ao.quantization.QuantStub
description:
  zh: 标出开始量化的位置。
  en: Marks where quantisation starts.
state: removable
reason:
  zh: 在浮点模型中它原样返回输入。Paddle 的量化不需要标出起止位置。
  en: In a float model it returns its input. Paddle's quantisation needs no marks for where it starts and ends.
signature: (qconfig=None)
recipe: paddle.nn.Identity()
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.ao.quantization.QuantStub()(x)
    paddle: result = paddle.nn.Identity()(x)
