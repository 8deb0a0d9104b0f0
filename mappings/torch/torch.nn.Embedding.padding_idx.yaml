api: torch.nn.Embedding.padding_idx
description:
  zh: 填充项所在的行，或 `None`。
  en: The row that stands for padding, or `None`.
paddle:
  api: paddle.nn.Embedding.padding_idx
examples:
  - torch: |-
      layer = torch.nn.Embedding(5, 2, padding_idx=1)
      result = layer.padding_idx
    paddle: |-
      layer = paddle.nn.Embedding(5, 2, padding_idx=1)
      result = layer.padding_idx
caveats:
  - note:
      zh: 构造时传入负数的话，PyTorch 把它换算成非负的行号，Paddle 则保留负数。
      en: If the layer was given a negative index, PyTorch turns it into the row’s number, while Paddle keeps it negative.
    inputs: [negative]
    example:
      torch: |-
        layer = torch.nn.Embedding(5, 2, padding_idx=-1)
        result = layer.padding_idx
      paddle: |-
        layer = paddle.nn.Embedding(5, 2, padding_idx=-1)
        result = layer.padding_idx
    fix: {result: 'result and result % self.weight.shape[0]'}
