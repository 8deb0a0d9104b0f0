api: torch.utils.data.Dataset
description:
  zh: 按下标取样本的数据集的基类，子类实现 `__getitem__` 和 `__len__`。
  en: The base class of datasets indexed by position; a subclass implements `__getitem__` and `__len__`.
signature: ()
paddle:
  api: paddle.io.Dataset
  signature: ()
examples:
  - torch: |-
      class Squares(torch.utils.data.Dataset):
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return index ** 2

      result = Squares()[3]
    paddle: |-
      class Squares(paddle.io.Dataset):
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return index ** 2

      result = Squares()[3]
  - title:
      zh: 交给 `DataLoader`
      en: With a `DataLoader`
    setup: import numpy as np
    torch: |-
      class Squares(torch.utils.data.Dataset):
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return {'x': np.float32([index]), 'y': index ** 2}

      result = list(torch.utils.data.DataLoader(Squares(), batch_size=3))
    paddle: |-
      class Squares(paddle.io.Dataset):
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return {'x': np.float32([index]), 'y': index ** 2}

      result = list(paddle.io.DataLoader(Squares(), batch_size=3))
caveats:
  - note:
      zh: Paddle 的数据集不能用 `+` 拼接，要改用 `paddle.io.ConcatDataset`。
      en: Paddle's datasets cannot be joined with `+`; use `paddle.io.ConcatDataset`.
    inputs: [later-use]
    example:
      setup: import numpy as np
      torch: |-
        class Squares(torch.utils.data.Dataset):
            def __len__(self):
                return 5

            def __getitem__(self, index):
                return {'x': np.float32([index]), 'y': index ** 2}

        result = len(Squares() + Squares())
      paddle: |-
        class Squares(paddle.io.Dataset):
            def __len__(self):
                return 5

            def __getitem__(self, index):
                return {'x': np.float32([index]), 'y': index ** 2}

        result = len(Squares() + Squares())
    remedy: |-
      class Squares(paddle.io.Dataset):
          def __len__(self):
              return 5

          def __getitem__(self, index):
              return {'x': np.float32([index]), 'y': index ** 2}

      result = len(paddle.io.ConcatDataset([Squares(), Squares()]))
