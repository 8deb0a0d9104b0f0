api: torch.nn.utils.rnn.unpad_sequence
description:
  zh: 把补齐的一批序列还原成长短不一的列表。
  en: Turns a padded batch back into a list of sequences of their own lengths.
signature: (padded_sequences, lengths, batch_first=False)
recipe: '[padded_sequences[i_, :n_] if batch_first else padded_sequences[:n_, i_] for i_, n_ in enumerate(lengths.tolist())]'
examples:
  - note:
      zh: '`batch_first=False`（默认）时，把 `x[i, :length]` 换成 `x[:length, i]`。'
      en: With `batch_first=False`, the default, write `x[:length, i]` for `x[i, :length]`.
    setup: x, lengths = torch.randn(2, 3), torch.tensor([3, 1])
    torch: result = torch.nn.utils.rnn.unpad_sequence(x, lengths, batch_first=True)
    paddle: result = [x[i, :length] for i, length in enumerate(lengths.tolist())]
