api: torch.nn.HingeEmbeddingLoss
description:
  zh: 拉近相似样本，并把不相似样本的距离推到间隔之外。
  en: Pulls similar samples together and pushes the distance of dissimilar ones past a margin.
signature: (margin=1.0, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.HingeEmbeddingLoss
  signature: (margin=1.0, reduction='mean', name=None)
by_keyword: true
params:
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
    torch: result = torch.nn.HingeEmbeddingLoss(size_average=False)(x, y)
    paddle: result = paddle.nn.HingeEmbeddingLoss(reduction='sum')(x, y)
  - for: [reduce]
    setup: x, y = torch.tensor([0.5, -1.0, 3.0]), torch.tensor([1.0, 1.0, -1.0])
    torch: result = torch.nn.HingeEmbeddingLoss(reduce=False)(x, y)
    paddle: result = paddle.nn.HingeEmbeddingLoss(reduction='none')(x, y)
caveats:
  - shared: hinge_of_nan
    example:
      setup: x, y = torch.tensor([float('nan')]), torch.tensor([-1.0])
      torch: result = torch.nn.HingeEmbeddingLoss()(x, y)
      paddle: result = paddle.nn.HingeEmbeddingLoss()(x, y)
  - shared: loss_of_0d_input
    example:
      setup: x, y = torch.tensor(0.25), torch.tensor(-1.0)
      torch: result = torch.nn.HingeEmbeddingLoss(reduction='none')(x, y)
      paddle: result = paddle.nn.HingeEmbeddingLoss(reduction='none')(x, y)
