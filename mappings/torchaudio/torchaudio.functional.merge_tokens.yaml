api: torchaudio.functional.merge_tokens
description:
  zh: 把逐帧的对齐合并成区间。
  en: Merges a frame-by-frame alignment into spans.
state: missing
reason:
  zh: Paddle 没有强制对齐。它不需要梯度，可以把对数概率转成 NumPy 数组，在 CTC 的网格上做维特比搜索，再合并重复的标记。
  en: Paddle has no forced alignment. It needs no gradient, so turn the log probabilities into a NumPy array, run a Viterbi search over the CTC lattice, and merge repeated tokens.
