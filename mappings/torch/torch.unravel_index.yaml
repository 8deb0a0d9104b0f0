api: torch.unravel_index
description:
  zh: 把展平后的下标换算成各维上的坐标。
  en: Turns flat indices into coordinates along each dimension.
signature: (indices, shape)
recipe: tuple(indices // math.prod(shape[d + 1:]) % shape[d] for d in range(len(shape)))
examples:
  - setup: |-
      indices = torch.tensor([5, 17, 23])
      shape = (2, 3, 4)
    torch: result = torch.unravel_index(indices, shape)
    paddle: result = tuple(indices // math.prod(shape[d + 1:]) % shape[d] for d in range(len(shape)))
probe:
  calls:
    - torch.unravel_index(torch.tensor([4, 1]), (2, 3))
caveats:
  - note:
      zh: '`indices` 是零维 Tensor 时，Paddle 的 `//` 给出形状为 `[1]` 的坐标。'
      en: For 0-d `indices`, Paddle’s `//` gives coordinates of shape `[1]`.
    if: indices.ndim == 0
    fix: {result: 'tuple(part.reshape([]) for part in result)'}
    example:
      setup: index = torch.tensor(4)
      torch: result = torch.unravel_index(index, (2, 3))
      paddle: result = index // 3 % 2, index // 1 % 3
