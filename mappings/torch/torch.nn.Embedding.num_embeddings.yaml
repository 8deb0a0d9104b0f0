api: torch.nn.Embedding.num_embeddings
description:
  zh: 嵌入表的行数。
  en: How many rows the table has.
paddle:
  api: paddle.nn.Embedding._num_embeddings
examples:
  - torch: |-
      layer = torch.nn.Embedding(5, 2)
      result = layer.num_embeddings
    paddle: |-
      layer = paddle.nn.Embedding(5, 2)
      result = layer._num_embeddings
