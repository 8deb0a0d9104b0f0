api: torch.nn.Module.cpu
description:
  zh: 把参数和缓冲区就地移到 CPU。
  en: Moves the parameters and buffers to the CPU in place.
signature: ()
paddle:
  api: paddle.nn.Module.cpu
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.cpu()(x)
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.cpu()(x)
older:
  - recipe: self.to('cpu')
