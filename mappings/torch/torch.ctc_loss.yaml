api: torch.ctc_loss
description:
  zh: CTC 损失：对输入与标签序列的所有对齐方式求和。
  en: CTC loss, which sums over every alignment of the input with the label sequence.
signature: (log_probs, targets, input_lengths, target_lengths, blank=0, reduction=0, zero_infinity=False)
paddle:
  api: paddle.nn.functional.ctc_loss
  signature: (log_probs, labels, input_lengths, label_lengths, blank=0, reduction='mean', norm_by_times=False, zero_infinity=False)
by_keyword: true
params:
  - torch: log_probs
    paddle: log_probs
    note:
      zh: 各时间步的对数概率，形状为 `[T, N, C]`。
      en: The log-probabilities at each step, of shape `[T, N, C]`.
  - torch: targets
    paddle: labels
    differs: type
    note:
      zh: 标签序列；Paddle 只接受补齐成 `[N, S]` 的 int32。
      en: The label sequences; Paddle takes only int32 padded to `[N, S]`.
    convert: targets.astype('int32')
  - torch: input_lengths
    paddle: input_lengths
    differs: type
    note:
      zh: 各输入的有效步数；Paddle 只接受 int64 Tensor。
      en: The number of valid steps of each input; Paddle takes only an int64 tensor.
    convert: paddle.to_tensor(input_lengths, dtype='int64')
  - torch: target_lengths
    paddle: label_lengths
    differs: type
    note:
      zh: 各标签序列的长度；Paddle 只接受 int64 Tensor。
      en: The length of each label sequence; Paddle takes only an int64 tensor.
    convert: paddle.to_tensor(target_lengths, dtype='int64')
  - torch: blank
    paddle: blank
    note:
      zh: 空白符的类别编号。
      en: The class index of the blank.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0 不汇总，1 取平均，2 求和。PyTorch 的类型存根把默认值写成 1，实际是 0。
      en: 'The reduction as a number: 0 for none, 1 for the mean, 2 for the sum. The type stubs of PyTorch give the default as 1, but it is 0.'
    set: "'none'"
    convert: ('none', 'mean', 'sum')[reduction]
  - torch: zero_infinity
    paddle: zero_infinity
    note:
      zh: 是否把无穷大的损失及其梯度置零。
      en: Whether infinite losses and their gradients become zero.
  - paddle: norm_by_times
    note:
      zh: 是否把梯度除以时间步数。
      en: Whether the gradient is divided by the number of steps.
examples:
  - for: [targets, input_lengths, target_lengths, reduction]
    title:
      zh: 转换参数的类型
      en: Converting the types
    setup: |-
      log_probs = torch.randn(6, 2, 4).log_softmax(2)
      targets = torch.tensor([[1, 2, 2], [3, 1, 0]])
    torch: result = torch.ctc_loss(log_probs, targets, [6, 5], [3, 2], reduction=2)
    paddle: |-
      input_lengths, label_lengths = paddle.to_tensor([6, 5]), paddle.to_tensor([3, 2])
      result = paddle.nn.functional.ctc_loss(
          log_probs, targets.astype('int32'), input_lengths, label_lengths, reduction='sum'
      )
caveats:
  - note:
      zh: 输入太短、无法对齐时，PyTorch 的损失是无穷大，Paddle 的是 0，如同总是开启 `zero_infinity`。
      en: Where an input is too short to align, the loss is infinite in PyTorch and 0 in Paddle, as if `zero_infinity` were always on.
    if: not zero_infinity
    inputs: [boundary]
    markdown: true
    when:
      device: cpu
    example:
      setup: |-
        log_probs = torch.randn(4, 2, 3).log_softmax(2)
        targets = torch.tensor([[1, 2], [2, 1]])
      torch: result = torch.ctc_loss(log_probs, targets, [4, 1], [2, 2], reduction=0)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets.astype('int32'), paddle.to_tensor([4, 1]), paddle.to_tensor([2, 2]), reduction='none')
    fix: {call: ctc_loss_like_torch}
  - note:
      zh: 批中有长度为 0 的标签时，Paddle 的 `'mean'` 因除以零得到无穷大。
      en: With an empty label in the batch, Paddle’s `'mean'` divides by zero and gives infinity.
    if: reduction == 1
    inputs: [empty]
    markdown: true
    example:
      setup: |-
        log_probs = torch.randn(4, 2, 3).log_softmax(2)
        targets = torch.tensor([[1, 2], [2, 1]])
      torch: result = torch.ctc_loss(log_probs, targets, [4, 4], [2, 0], reduction=1)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets.astype('int32'), paddle.to_tensor([4, 4]), paddle.to_tensor([2, 0]), reduction='mean')
    fix: {call: ctc_loss_like_torch}
  - note:
      zh: 输入未经 `log_softmax` 归一化时，两边的损失不同，因为 Paddle 在内部还会做一次 softmax。请在两边都传入 `log_softmax` 的输出。
      en: With inputs that `log_softmax` has not normalised, Paddle gives another loss, because it applies a softmax inside. Pass the output of `log_softmax` on both sides.
    if: (log_probs.logsumexp(-1).abs() > 0.001).any()
    example:
      setup: |-
        log_probs = torch.randn(4, 2, 3)
        targets = torch.tensor([[1, 2], [2, 1]])
      torch: result = torch.ctc_loss(log_probs, targets, [4, 4], [2, 2], reduction=0)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets.astype('int32'), paddle.to_tensor([4, 4]), paddle.to_tensor([2, 2]), reduction='none')
    remedy: |-
      loss = paddle.nn.functional.ctc_loss(log_probs, targets.astype('int32'), paddle.to_tensor([4, 4]), paddle.to_tensor([2, 2]), reduction='none')
      result = loss - log_probs.logsumexp(-1).sum(0)
