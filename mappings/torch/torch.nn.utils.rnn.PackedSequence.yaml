api: torch.nn.utils.rnn.PackedSequence
description:
  zh: 把一批变长序列按时间步紧凑存放的容器。
  en: A container that stores a batch of variable-length sequences compactly, by time step.
state: in-development
reason:
  zh: Paddle 3.3.1 没有这个类型，也没有简短的替代写法。PaConvert 2026 年的规则跟随 Paddle 的开发分支，对它只替换前缀；除此之外没有别的依据，发布时间也未知。
  en: Paddle 3.3.1 lacks this type, and no short recipe stands in for it. PaConvert's 2026 rules, which follow Paddle's development branch, convert it by changing the prefix alone. That is the only evidence, and no release date is known.
alternatives:
  - api: paddle.nn.LSTM
    note:
      zh: 只是为了让循环层跳过填充时，传入补齐的 Tensor 和 `sequence_length` 即可。
      en: If the aim is only for a recurrent layer to skip padding, pass the padded tensor and `sequence_length`.
