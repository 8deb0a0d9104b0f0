api: torch.utils.data.Sampler
description:
  zh: 采样器的基类，子类用 `__iter__` 给出样本的下标。
  en: The base class of samplers; a subclass yields sample indices from `__iter__`.
signature: ()
paddle:
  api: paddle.io.Sampler
  signature: (data_source=None)
params:
  - paddle: data_source
    note:
      zh: 存为同名属性、供子类使用的数据集。
      en: A dataset kept as the attribute of that name, for subclasses to use.
examples:
  - torch: |-
      class Backwards(torch.utils.data.Sampler):
          def __len__(self):
              return 5

          def __iter__(self):
              return iter(range(4, -1, -1))

      result = list(torch.utils.data.BatchSampler(sampler=Backwards(), batch_size=2, drop_last=False))
    paddle: |-
      class Backwards(paddle.io.Sampler):
          def __len__(self):
              return 5

          def __iter__(self):
              return iter(range(4, -1, -1))

      result = list(paddle.io.BatchSampler(sampler=Backwards(), batch_size=2, drop_last=False))
