api: torch.nn.utils.rnn.pad_packed_sequence
description:
  zh: 把打包的序列还原成补齐的批次，并给出各序列的长度。
  en: Turns a packed sequence back into a padded batch, with the lengths.
signature: (sequence, batch_first=False, padding_value=0.0, total_length=None)
examples:
  - note:
      zh: Paddle 没有打包的序列：把补齐的批次和 `sequence_length` 直接交给循环层（默认批量维在前）。它的输出已经补零，且与输入等长；PyTorch 还原后只到最长的序列为止，所以最后再截取一次。
      en: Paddle has no packed sequences. Give the recurrent layer, which has the batch first by default, the padded batch and `sequence_length`. Its output is padded with zeros and as long as the input; PyTorch's ends with the longest sequence, hence the final slice.
    setup: |-
      x = torch.randn(2, 4, 2)
      lengths = torch.tensor([2, 3])
    torch: |-
      rnn = torch.nn.GRU(2, 2, batch_first=True)
      packed = torch.nn.utils.rnn.pack_padded_sequence(x, lengths, batch_first=True, enforce_sorted=False)
      packed, state = rnn(packed)
      output, _ = torch.nn.utils.rnn.pad_packed_sequence(packed, batch_first=True)
      result = output, state
    paddle: |-
      rnn = paddle.nn.GRU(2, 2)
      output, state = rnn(x, sequence_length=lengths)
      result = output[:, :int(lengths.max())], state
