api: torch.utils.data.IterableDataset
description:
  zh: 以流的方式给出样本的数据集的基类，子类实现 `__iter__`。
  en: The base class of datasets that stream their samples; a subclass implements `__iter__`.
signature: ()
paddle:
  api: paddle.io.IterableDataset
  signature: ()
examples:
  - torch: |-
      class Stream(torch.utils.data.IterableDataset):
          def __iter__(self):
              return iter(range(5))

      result = [batch for batch in torch.utils.data.DataLoader(Stream(), batch_size=2)]
    paddle: |-
      class Stream(paddle.io.IterableDataset):
          def __iter__(self):
              return iter(range(5))

      result = [batch for batch in paddle.io.DataLoader(Stream(), batch_size=2)]
caveats:
  - note:
      zh: 即使数据集定义了 `__len__`，Paddle 的 `len(loader)` 也会报错，`list(loader)` 同样如此。请自己计算批次数，并用循环或列表推导式收集批次。
      en: Even if the dataset defines `__len__`, Paddle's `len(loader)` raises an error, and so does `list(loader)`. Work out the number of batches yourself, and collect them in a loop.
    inputs: [later-use]
    example:
      torch: |-
        class Stream(torch.utils.data.IterableDataset):
            def __iter__(self):
                return iter(range(5))

            def __len__(self):
                return 5

        result = len(list(torch.utils.data.DataLoader(Stream(), batch_size=2)))
      paddle: |-
        class Stream(paddle.io.IterableDataset):
            def __iter__(self):
                return iter(range(5))

            def __len__(self):
                return 5

        result = len(list(paddle.io.DataLoader(Stream(), batch_size=2)))
    remedy: |-
      class Stream(paddle.io.IterableDataset):
          def __iter__(self):
              return iter(range(5))

          def __len__(self):
              return 5

      result = sum(1 for _ in paddle.io.DataLoader(Stream(), batch_size=2))
