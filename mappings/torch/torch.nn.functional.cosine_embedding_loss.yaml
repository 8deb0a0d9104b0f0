api: torch.nn.functional.cosine_embedding_loss
description:
  zh: 按余弦相似度拉近相似的向量对，推开不相似的。
  en: Pulls similar pairs of vectors together and pushes others apart, by cosine similarity.
signature: (input1, input2, target, margin=0, size_average=None, reduce=None, reduction='mean')
paddle:
  api: paddle.nn.functional.cosine_embedding_loss
  signature: (input1, input2, label, margin=0, reduction='mean', name=None)
by_keyword: true
params:
  - torch: input1
    paddle: input1
    note:
      zh: 每对中的第一个向量。
      en: The first vector of each pair.
  - torch: input2
    paddle: input2
    note:
      zh: 每对中的第二个向量。
      en: The second vector of each pair.
  - torch: target
    paddle: label
    note:
      zh: 1 表示相似，-1 表示不相似。
      en: 1 for similar and -1 for dissimilar.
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
    torch: result = torch.nn.functional.cosine_embedding_loss(a, b, y, size_average=False)
    paddle: result = paddle.nn.functional.cosine_embedding_loss(a, b, y, reduction='sum')
  - for: [reduce]
    setup: |-
      a, b = torch.tensor([[1.0, 2.0], [0.5, -1.0]]), torch.tensor([[2.0, 1.0], [1.0, -1.5]])
      y = torch.tensor([1, -1])
    torch: result = torch.nn.functional.cosine_embedding_loss(a, b, y, reduce=False)
    paddle: result = paddle.nn.functional.cosine_embedding_loss(a, b, y, reduction='none')
caveats:
  - shared: cosine_loss_of_tiny_vectors
    example:
      setup: a, b, y = torch.tensor([[9e-06]]), torch.tensor([[6e-06]]), torch.tensor([1])
      torch: result = torch.nn.functional.cosine_embedding_loss(a, b, y)
      paddle: result = paddle.nn.functional.cosine_embedding_loss(a, b, y)
  - shared: loss_unbatched_input
    example:
      setup: x, y = torch.tensor([0.5, 0.8]), torch.tensor(1.0)
      torch: result = torch.nn.functional.cosine_embedding_loss(x, -x, y)
      paddle: result = paddle.nn.functional.cosine_embedding_loss(x, -x, y)
