api: torch.nn.Embedding.weight
description:
  zh: 嵌入表，两边的形状都是 `[num_embeddings, embedding_dim]`。
  en: The table, of shape `[num_embeddings, embedding_dim]` on both sides.
paddle:
  api: paddle.nn.Embedding.weight
examples:
  - torch: |-
      layer = torch.nn.Embedding(5, 2, padding_idx=1)
      result = list(layer.weight.shape)
    paddle: |-
      layer = paddle.nn.Embedding(5, 2, padding_idx=1)
      result = list(layer.weight.shape)
