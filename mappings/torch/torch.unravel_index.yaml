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
