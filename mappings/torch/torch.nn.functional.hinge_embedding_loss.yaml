api: torch.nn.functional.hinge_embedding_loss
description:
  zh: 拉近相似样本，并把不相似样本的距离推到间隔之外。
  en: Pulls similar samples together and pushes the distance of dissimilar ones past a margin.
signature: (input, target, margin=1.0, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.hinge_embedding_loss
  signature: (input, label, margin=1.0, reduction='mean', name=None)
by_keyword: true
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
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.functional.hinge_embedding_loss(x, y, size_average=False)
    paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='sum')
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.functional.hinge_embedding_loss(x, y, reduce=False)
    paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='none')
caveats:
  - shared: hinge_of_nan
    example:
      setup: x, y = torch.tensor([float('nan')]), torch.tensor([-1.0])
      torch: result = torch.nn.functional.hinge_embedding_loss(x, y)
      paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y)
  - shared: loss_of_0d_input
    example:
      setup: x, y = torch.tensor(0.5), torch.tensor(1.0)
      torch: result = torch.nn.functional.hinge_embedding_loss(x, y, reduction='none')
      paddle: result = paddle.nn.functional.hinge_embedding_loss(x, y, reduction='none')
