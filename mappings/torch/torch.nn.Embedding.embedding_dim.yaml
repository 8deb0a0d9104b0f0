api: torch.nn.Embedding.embedding_dim
description:
  zh: 每个嵌入向量的长度。
  en: The length of each embedding.
paddle:
  api: paddle.nn.Embedding._embedding_dim
examples:
  - torch: |-
      layer = torch.nn.Embedding(5, 2)
      result = layer.embedding_dim
    paddle: |-
      layer = paddle.nn.Embedding(5, 2)
      result = layer._embedding_dim
