api: torch.nn.CosineEmbeddingLoss
description:
  zh: 按余弦相似度拉近相似的向量对，推开不相似的。
  en: Pulls similar pairs of vectors together and pushes others apart, by cosine similarity.
signature: (margin=0.0, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.CosineEmbeddingLoss
  signature: (margin=0, reduction='mean', name=None)
by_keyword: true
params:
  - torch: margin
    paddle: margin
    note:
      zh: 不相似的一对，余弦低于它就不再计损失。
      en: A dissimilar pair costs nothing once its cosine is below this.
  - torch: size_average
  - torch: reduce
  - torch: reduction
    paddle: reduction
examples:
  - for: [size_average]
    setup: |-
      a, b = torch.tensor([[1.0, 2.0], [0.5, -1.0]]), torch.tensor([[2.0, 1.0], [1.0, -1.5]])
      y = torch.tensor([1, -1])
    torch: result = torch.nn.CosineEmbeddingLoss(size_average=False)(a, b, y)
    paddle: result = paddle.nn.CosineEmbeddingLoss(reduction='sum')(a, b, y)
  - for: [reduce]
    setup: |-
      a, b = torch.tensor([[1.0, 2.0], [0.5, -1.0]]), torch.tensor([[2.0, 1.0], [1.0, -1.5]])
      y = torch.tensor([1, -1])
    torch: result = torch.nn.CosineEmbeddingLoss(reduce=False)(a, b, y)
    paddle: result = paddle.nn.CosineEmbeddingLoss(reduction='none')(a, b, y)
caveats:
  - shared: cosine_loss_of_tiny_vectors
    example:
      setup: a, b, y = torch.tensor([[9e-06]]), torch.tensor([[6e-06]]), torch.tensor([1])
      torch: result = torch.nn.CosineEmbeddingLoss()(a, b, y)
      paddle: result = paddle.nn.CosineEmbeddingLoss()(a, b, y)
  - shared: loss_unbatched_input
    example:
      setup: x, y = torch.tensor([0.5, 0.8]), torch.tensor(1.0)
      torch: result = torch.nn.CosineEmbeddingLoss()(x, -x, y)
      paddle: result = paddle.nn.CosineEmbeddingLoss()(x, -x, y)
