api: torch.nn.ModuleDict
description:
  zh: 像字典一样保存子模块，并登记它们的参数。
  en: Holds submodules like a dict, and registers their parameters.
signature: (modules=None)
paddle:
  api: paddle.nn.ModuleDict
  signature: (sublayers=None)
params:
  - torch: modules
    paddle: sublayers
    keyword_alias: true
    note:
      zh: 最初放入的名字和模块。
      en: The names and modules that it starts with.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      heads = torch.nn.ModuleDict({'box': torch.nn.Linear(2, 4)})
      heads['score'] = torch.nn.Linear(2, 1)
      result = {name: head(x) for name, head in heads.items()}
    paddle: |-
      heads = paddle.nn.ModuleDict({'box': paddle.nn.Linear(2, 4)})
      heads['score'] = paddle.nn.Linear(2, 1)
      result = {name: head(x) for name, head in heads.items()}
older:
  - paddle:
      api: paddle.nn.LayerDict
alternatives:
  - api: paddle.nn.LayerDict
    note:
      zh: 同一个类的本名。
      en: The same class under its own name.
