api: torch.Tensor.is_mkldnn
description:
  zh: Tensor 是否采用 MKL-DNN 的不透明布局。Paddle 没有这个属性，按不成立处理。
  en: Whether the tensor has the opaque MKL-DNN layout. Paddle lacks the attribute; treat it as false.
recipe: 'False'
examples:
  - setup: x = torch.tensor([1.5, -2.0, 3.0])
    torch: result = x.is_mkldnn
    paddle: result = False
