api: torch.Tensor.split_with_sizes
description:
  zh: 沿一个维度按列表给出的各个长度切分。
  en: Cuts a tensor along one dimension into pieces of the listed lengths.
signature: (split_sizes, dim=0)
paddle:
  api: paddle.Tensor.split_with_sizes
  signature: (split_sizes, dim=0)
params:
  - torch: split_sizes
    paddle: split_sizes
    note:
      zh: 各块的长度，总和须等于该维的长度。
      en: The length of each piece; they must add up to the length of the dimension.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度切分。
      en: The dimension to cut along.
returns:
  note:
    zh: PyTorch 返回元组，Paddle 返回列表；解包和遍历的写法相同。
    en: PyTorch returns a tuple and Paddle a list; unpacking and iterating are the same.
older:
  - recipe: tuple(self.split(split_sizes, dim))
probe:
  inputs:
    self: torch.rand(4, 4)
    split_sizes: '[1, 3]'
