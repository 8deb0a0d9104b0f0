api: torch.utils.data.StackDataset
description:
  zh: 把多个等长的数据集并排，每个样本由各数据集的同一项组成。
  en: Puts datasets of equal length side by side; a sample holds the same item of each.
signature: (*args, **kwargs)
examples:
  - setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      dataset = torch.utils.data.StackDataset(x, y)
      result = len(dataset), dataset[1]
    paddle: |-
      class Stack(paddle.io.Dataset):
          def __init__(self, *datasets):
              self.datasets = datasets

          def __len__(self):
              return len(self.datasets[0])

          def __getitem__(self, index):
              return tuple(dataset[index] for dataset in self.datasets)

      dataset = Stack(x, y)
      result = len(dataset), dataset[1]
alternatives:
  - api: paddle.io.ComposeDataset
    note:
      zh: 同样并排多个数据集，但会把各样本的字段展平成一个元组。
      en: It too puts datasets side by side, but flattens their samples' fields into one tuple.
