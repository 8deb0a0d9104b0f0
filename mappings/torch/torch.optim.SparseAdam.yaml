api: torch.optim.SparseAdam
description:
  zh: 用于稀疏梯度的 Adam，只更新本次有梯度的那些行及其矩。
  en: 'Adam for sparse gradients: only the rows that have a gradient, and their moments, are updated.'
signature: (params, lr=0.001, betas=(0.9, 0.999), eps=1e-08, maximize=False)
prose:
  zh: 最接近的是 `paddle.optimizer.Adam(lazy_mode=True)` 配合 `sparse=True` 的嵌入层：它同样只更新用到的行，也比手写更新省内存。
  en: 'The nearest is `paddle.optimizer.Adam(lazy_mode=True)` with a `sparse=True` embedding: it too updates only the rows used, and takes less memory than writing the update out.'
examples:
  - title:
      zh: 手写更新以得到相同的数值
      en: Writing the update out for equal values
    setup: batches = [torch.tensor([0, 1]), torch.tensor([2]), torch.tensor([0])]
    torch: |-
      embedding = torch.nn.Embedding(4, 2, sparse=True)
      optimizer = torch.optim.SparseAdam(embedding.parameters(), lr=0.1)
      for rows in batches:
          optimizer.zero_grad()
          (embedding(rows) ** 2).sum().backward()
          optimizer.step()
      result = embedding.weight
    paddle: |-
      embedding = paddle.nn.Embedding(4, 2)
      weight = embedding.weight
      m, v = paddle.zeros_like(weight), paddle.zeros_like(weight)
      for t, rows in enumerate(batches, 1):
          weight.grad = None
          (embedding(rows) ** 2).sum().backward()
          with paddle.no_grad():
              rows = rows.unique()
              grad = weight.grad[rows]
              m[rows] = 0.9 * m[rows] + 0.1 * grad
              v[rows] = 0.999 * v[rows] + 0.001 * grad ** 2
              size = 0.1 * (1 - 0.999 ** t) ** 0.5 / (1 - 0.9 ** t)
              weight[rows] -= size * m[rows] / (v[rows].sqrt() + 1e-8)
      result = weight
caveats:
  - note:
      zh: 梯度稀疏时，Paddle 的 `Adam` 做偏差修正所用的步数比实际多一步，第一步的更新量只有 PyTorch 的 74%。需要数值一致时，请按示例手写更新。
      en: With sparse gradients, the bias correction in Paddle's `Adam` runs one step ahead, so the first update is only 74% of PyTorch's. For equal values, write the update out as in the example.
    namesake: paddle.optimizer.Adam
    when:
      device: cpu
    example:
      setup: batches = [torch.tensor([0, 1]), torch.tensor([2]), torch.tensor([0])]
      torch: |-
        embedding = torch.nn.Embedding(4, 2, sparse=True)
        optimizer = torch.optim.SparseAdam(embedding.parameters(), lr=0.1)
        for rows in batches:
            optimizer.zero_grad()
            (embedding(rows) ** 2).sum().backward()
            optimizer.step()
        result = embedding.weight
      paddle: |-
        embedding = paddle.nn.Embedding(4, 2, sparse=True)
        optimizer = paddle.optimizer.Adam(
            learning_rate=0.1, parameters=embedding.parameters(), lazy_mode=True
        )
        for rows in batches:
            optimizer.zero_grad()
            (embedding(rows) ** 2).sum().backward()
            optimizer.step()
        result = embedding.weight
    remedy: |-
      embedding = paddle.nn.Embedding(4, 2)
      weight = embedding.weight
      m, v = paddle.zeros_like(weight), paddle.zeros_like(weight)
      for t, rows in enumerate(batches, 1):
          weight.grad = None
          (embedding(rows) ** 2).sum().backward()
          with paddle.no_grad():
              rows = rows.unique()
              grad = weight.grad[rows]
              m[rows] = 0.9 * m[rows] + 0.1 * grad
              v[rows] = 0.999 * v[rows] + 0.001 * grad ** 2
              size = 0.1 * (1 - 0.999 ** t) ** 0.5 / (1 - 0.9 ** t)
              weight[rows] -= size * m[rows] / (v[rows].sqrt() + 1e-8)
      result = weight
