api: torch.hinge_embedding_loss
description:
  zh: 拉近相似样本，并把不相似样本的距离推到间隔之外。
  en: Pulls similar samples together and pushes the distance of dissimilar ones past a margin.
signature: (input, target, margin=1.0, reduction=0)
paddle:
  api: paddle.nn.functional.hinge_embedding_loss
  signature: (input, label, margin=1.0, reduction='mean', name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 各对样本的距离。
      en: The distance of each pair.
  - torch: target
    paddle: label
    note:
      zh: 1 表示相似，-1 表示不相似。
      en: 1 for similar and -1 for dissimilar.
  - torch: margin
    paddle: margin
    note:
      zh: 不相似的样本至少应相隔的距离。
      en: The distance that dissimilar samples should at least keep.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0 不汇总，1 取平均，2 求和。PyTorch 的类型存根把默认值写成 1，实际是 0。
      en: 'The reduction as a number: 0 for none, 1 for the mean, 2 for the sum. The type stubs of PyTorch give the default as 1, but it is 0.'
    set: "'none'"
    convert: ('none', 'mean', 'sum')[reduction]
examples:
  - for: [reduction]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.hinge_embedding_loss(x, y, reduction=2)
    paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='sum')
caveats:
  - shared: hinge_of_nan
    example:
      setup: x, y = torch.tensor([float('nan')]), torch.tensor([-1.0])
      torch: result = torch.hinge_embedding_loss(x, y)
      paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='none')
  - shared: loss_of_0d_input
    example:
      setup: x, y = torch.tensor(0.5), torch.tensor(1.0)
      torch: result = torch.hinge_embedding_loss(x, y)
      paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='none')
