api: torch.nn.functional._Reduction.get_enum
description:
  zh: 把汇总方式的名字换成底层算子所用的编号。
  en: Turns the name of a reduction into the number that low-level operators take.
signature: (reduction)
recipe: ('none', 'mean', 'sum').index(reduction)
examples:
  - note:
      zh: Paddle 的损失函数直接接受名字，通常不再需要这一步。
      en: Paddle's losses take the name itself, so this step is usually not needed.
    torch: result = torch.nn.functional._Reduction.get_enum('sum')
    paddle: result = ('none', 'mean', 'sum').index('sum')
