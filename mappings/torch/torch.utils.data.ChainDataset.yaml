api: torch.utils.data.ChainDataset
description:
  zh: 把多个流式数据集首尾相接。
  en: Chains several streaming datasets end to end.
signature: (datasets)
paddle:
  api: paddle.io.ChainDataset
  signature: (datasets)
params:
  - torch: datasets
    paddle: datasets
    note:
      zh: 依次读取的 `IterableDataset`。
      en: The `IterableDataset`s to read in turn.
examples:
  - torch: |-
      class Stream(torch.utils.data.IterableDataset):
          def __iter__(self):
              return iter(range(5))

      result = [sample for sample in torch.utils.data.ChainDataset([Stream(), Stream()])]
    paddle: |-
      class Stream(paddle.io.IterableDataset):
          def __iter__(self):
              return iter(range(5))

      result = [sample for sample in paddle.io.ChainDataset([Stream(), Stream()])]
caveats:
  - note:
      zh: 对拼接后的数据集调用 `len` 时，PyTorch 返回各部分的长度之和，Paddle 会报错。请写成 `sum(map(len, dataset.datasets))`。
      en: For `len` of the chained dataset, PyTorch gives the sum of the parts' lengths and Paddle raises an error. Write `sum(map(len, dataset.datasets))`.
    inputs: [later-use]
    example:
      torch: |-
        class Stream(torch.utils.data.IterableDataset):
            def __iter__(self):
                return iter(range(5))

            def __len__(self):
                return 5

        result = len(torch.utils.data.ChainDataset([Stream(), Stream()]))
      paddle: |-
        class Stream(paddle.io.IterableDataset):
            def __iter__(self):
                return iter(range(5))

            def __len__(self):
                return 5

        result = len(paddle.io.ChainDataset([Stream(), Stream()]))
    remedy: |-
      class Stream(paddle.io.IterableDataset):
          def __iter__(self):
              return iter(range(5))

          def __len__(self):
              return 5

      result = sum(map(len, paddle.io.ChainDataset([Stream(), Stream()]).datasets))
