api: torch.nn.modules.transformer._get_clones
description:
  zh: 返回一个模块的若干份深拷贝。
  en: Returns several deep copies of a module.
signature: (module, N)
examples:
  - torch: result = len(torch.nn.modules.transformer._get_clones(nn.ReLU(), 3))
    paddle: |-
      import copy

      layer = nn.ReLU()
      result = len(nn.LayerList([copy.deepcopy(layer) for _ in range(3)]))
