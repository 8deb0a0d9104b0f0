api: torchaudio.functional.forced_align
description:
  zh: 把文本与 CTC 的输出逐帧对齐。
  en: Aligns a transcript with CTC output, frame by frame.
state: missing
reason:
  zh: Paddle 没有强制对齐。它不需要梯度，可以把对数概率转成 NumPy 数组，在 CTC 的网格上做维特比搜索，再合并重复的标记。
  en: Paddle has no forced alignment. It needs no gradient, so turn the log probabilities into a NumPy array, run a Viterbi search over the CTC lattice, and merge repeated tokens.
