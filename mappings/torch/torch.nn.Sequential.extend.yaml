api: torch.nn.Sequential.extend
description:
  zh: 在末尾添加若干模块。
  en: Adds several modules at the end.
signature: (sequential)
paddle:
  api: paddle.nn.Sequential.extend
  signature: (sequential)
params:
  - torch: sequential
    paddle: sequential
    note:
      zh: 要添加的各个模块。
      en: The modules to add.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Sequential(nn.Tanh())
      model.extend(nn.Sequential(nn.ReLU(), nn.Sigmoid()))
      result = model(x)
    paddle: |-
      model = nn.Sequential(nn.Tanh())
      model.extend(nn.Sequential(nn.ReLU(), nn.Sigmoid()))
      result = model(x)
