api: torch.nn.functional.ctc_loss
description:
  zh: CTC 损失：对输入与标签序列的所有对齐方式求和。
  en: CTC loss, which sums over every alignment of the input with the label sequence.
signature: (log_probs, targets, input_lengths, target_lengths, blank=0, reduction='mean', zero_infinity=False)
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
    note:
      zh: "`'mean'` 先把各损失除以标签长度再取平均，`'sum'` 求和，`'none'` 不汇总。"
      en: "`'mean'` divides each loss by its label's length and averages, `'sum'` adds and `'none'` keeps them."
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
  - for: [targets, input_lengths, target_lengths]
    title:
      zh: 标签和长度的类型
      en: The types of labels and lengths
    setup: |-
      log_probs = torch.randn(6, 2, 4).log_softmax(2)
      targets = torch.tensor([[1, 2, 2], [3, 1, 0]])
    torch: result = torch.nn.functional.ctc_loss(log_probs, targets, [6, 5], [3, 2])
    paddle: |-
      input_lengths, label_lengths = paddle.to_tensor([6, 5]), paddle.to_tensor([3, 2])
      result = paddle.nn.functional.ctc_loss(
          log_probs, targets.astype('int32'), input_lengths, label_lengths
      )
  - title:
      zh: 首尾相接的一维标签
      en: Labels joined end to end
    setup: |-
      log_probs = torch.randn(6, 2, 4).log_softmax(2)
      targets = torch.tensor([1, 2, 2, 3, 1])
      input_lengths, target_lengths = torch.tensor([6, 5]), torch.tensor([3, 2])
    torch: result = torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
    paddle: |-
      pieces = paddle.split(targets.astype('int32'), target_lengths.tolist())
      longest = max(target_lengths.tolist())
      padded = paddle.stack([paddle.nn.functional.pad(piece, [0, longest - len(piece)]) for piece in pieces])
      result = paddle.nn.functional.ctc_loss(log_probs, padded, input_lengths, target_lengths)
caveats:
  - note:
      zh: 标签是 int64 或未填充的 1 维张量，或者长度是列表时，Paddle 报错：它要求填充好的 2 维 int32 标签和 int64 的长度张量。请先填充并转换类型。
      en: 'With int64 or concatenated labels, or lists of lengths, Paddle raises an error: it needs a padded 2-D int32 tensor of labels, and int64 tensors of lengths. Pad and cast them first.'
    inputs: [integer]
    markdown: false
    example:
      setup: |-
        log_probs = torch.randn(6, 2, 4).log_softmax(2)
        targets = torch.tensor([[1, 2, 2], [3, 1, 0]])
        input_lengths, target_lengths = torch.tensor([6, 5]), torch.tensor([3, 2])
      torch: result = torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
    avoided: true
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
        log_probs = torch.randn(6, 2, 4).log_softmax(2)
        targets = torch.tensor([[1, 2, 2], [3, 1, 0]], dtype=torch.int32)
        input_lengths, target_lengths = torch.tensor([2, 5]), torch.tensor([3, 2])
      torch: result = torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths, reduction='none')
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths, reduction='none')
    fix: {call: ctc_loss_like_torch}
  - note:
      zh: 批中有长度为 0 的标签时，Paddle 的 `'mean'` 因除以零得到无穷大。
      en: With an empty label in the batch, Paddle's `'mean'` divides by zero and gives infinity.
    if: reduction == 'mean'
    inputs: [empty]
    markdown: true
    example:
      setup: |-
        log_probs = torch.randn(6, 2, 4).log_softmax(2)
        targets = torch.tensor([[1, 2, 2], [3, 1, 0]], dtype=torch.int32)
        input_lengths, target_lengths = torch.tensor([6, 5]), torch.tensor([3, 0])
      torch: result = torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
    fix: {call: ctc_loss_like_torch}
  - note:
      zh: 输入未经 `log_softmax` 归一化时，两边的损失不同，因为 Paddle 在内部还会做一次 softmax。请在两边都传入 `log_softmax` 的输出。
      en: With inputs that `log_softmax` has not normalised, Paddle gives another loss, because it applies a softmax inside. Pass the output of `log_softmax` on both sides.
    if: (log_probs.logsumexp(-1).abs() > 0.001).any()
    example:
      setup: |-
        log_probs = torch.randn(6, 2, 4)
        targets = torch.tensor([[1, 2, 2], [3, 1, 0]], dtype=torch.int32)
        input_lengths, target_lengths = torch.tensor([6, 5]), torch.tensor([3, 2])
      torch: result = torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
      paddle: result = paddle.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths)
