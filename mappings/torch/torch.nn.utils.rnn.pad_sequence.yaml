api: torch.nn.utils.rnn.pad_sequence
description:
  zh: 把长短不一的序列补齐并堆成一个批次。
  en: Pads sequences of different lengths and stacks them into a batch.
signature: (sequences, batch_first=False, padding_value=0.0, padding_side='right')
recipe: paddle.stack([paddle.concat([s, paddle.full([max(map(len, sequences)) - len(s), *s.shape[1:]], padding_value, s.dtype)]) for s in sequences], axis=0 if batch_first else 1) if padding_side == 'right' else ...
examples:
  - note:
      zh: '`batch_first=False`（PyTorch 的默认值）时改为沿 `axis=1` 堆叠；`padding_side=''left''` 时对调 `concat` 中的两项。'
      en: For `batch_first=False`, PyTorch's default, stack along `axis=1`. For `padding_side='left'`, swap the two items of `concat`.
    setup: sequences = [torch.tensor([1.0, 2.0, 3.0]), torch.tensor([4.0])]
    torch: result = torch.nn.utils.rnn.pad_sequence(sequences, batch_first=True, padding_value=-1.0)
    paddle: |-
      longest = max(len(s) for s in sequences)
      result = paddle.stack([
          paddle.concat([s, paddle.full([longest - len(s), *s.shape[1:]], -1.0, s.dtype)]) for s in sequences
      ], axis=0)
