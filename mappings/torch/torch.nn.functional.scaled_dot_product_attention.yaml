api: torch.nn.functional.scaled_dot_product_attention
description:
  zh: 缩放点积注意力，即 `softmax(query @ key.mT * scale + mask) @ value`。
  en: Scaled dot-product attention, `softmax(query @ key.mT * scale + mask) @ value`.
signature: (query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)
paddle:
  api: paddle.compat.nn.functional.scaled_dot_product_attention
  signature: (query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, scale=None, enable_gqa=False)
params:
  - torch: query
    paddle: query
    note:
      zh: 查询，形状为 `[batch, heads, L, head_dim]`。
      en: The queries, of shape `[batch, heads, L, head_dim]`.
  - torch: key
    paddle: key
    note:
      zh: 键，形状为 `[batch, heads, S, head_dim]`。
      en: The keys, of shape `[batch, heads, S, head_dim]`.
  - torch: value
    paddle: value
    note:
      zh: 被加权求和的值，序列长度与键相同。
      en: The values that are averaged, as many as there are keys.
  - torch: attn_mask
    paddle: attn_mask
    note:
      zh: 布尔掩码中 `True` 表示可以关注；浮点掩码直接加到分数上。
      en: In a boolean mask `True` allows attention; a float mask is added to the scores.
  - torch: dropout_p
    paddle: dropout_p
    note:
      zh: 注意力权重的丢弃概率，推理时也生效。
      en: The dropout probability of the attention weights, applied in inference too.
  - torch: is_causal
    paddle: is_causal
    note:
      zh: 是否禁止关注后面的位置。
      en: Whether later positions are hidden.
  - torch: scale
    paddle: scale
    note:
      zh: 分数的缩放系数，不指定时为 `head_dim ** -0.5`。
      en: The factor on the scores, `head_dim ** -0.5` if not given.
  - torch: enable_gqa
    paddle: enable_gqa
    note:
      zh: 是否允许多个查询头共用一组键和值。
      en: Whether several query heads may share one key and value head.
examples:
  - setup: |-
      q, k, v = torch.randn(2, 2, 3, 4), torch.randn(2, 2, 5, 4), torch.randn(2, 2, 5, 4)
      mask = torch.ones(3, 5).tril().bool()
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask)
    paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask)
  - title:
      zh: 改用原生函数
      en: With the native function
    setup: q, k, v = torch.randn(2, 2, 3, 4), torch.randn(2, 2, 5, 4), torch.randn(2, 2, 5, 4)
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)
    paddle: |-
      q2, k2, v2 = (t.transpose([0, 2, 1, 3]) for t in (q, k, v))
      result = paddle.nn.functional.scaled_dot_product_attention(q2, k2, v2, is_causal=True).transpose([0, 2, 1, 3])
probe:
  calls:
    - torch.nn.functional.scaled_dot_product_attention(sample(1, 2, 3, 2), sample(1, 2, 3, 2), sample(1, 2, 3, 2))
caveats:
  - note:
      zh: 同名的 `paddle.nn.functional.scaled_dot_product_attention` 把第 1 维当作序列。自注意力的输入直接传给它不会报错，形状也对，数值却是错的。
      en: The namesake `paddle.nn.functional.scaled_dot_product_attention` takes dimension 1 for the sequence. Given self-attention inputs as they are, it raises nothing and returns the right shape with wrong values.
    namesake: paddle.nn.functional.scaled_dot_product_attention
    example:
      setup: q = torch.randn(1, 2, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q)
      paddle: result = paddle.nn.functional.scaled_dot_product_attention(q, q, q)
    remedy: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q)
  - note:
      zh: 某个查询的所有键都被遮住时（如左侧填充加因果掩码），Paddle 得到 NaN 或所有值的平均，PyTorch 得到 0。序列长度为 2 或 9 时是 NaN，为 8 或 64 时是平均。
      en: Where every key of a query is masked, as left padding with a causal mask causes, Paddle gives NaN or the mean of all values, and PyTorch zeros. It is NaN at a sequence length of 2 or 9, and the mean at 8 or 64.
    if: attn_mask is not None
    inputs: [boolean, infinite]
    when:
      device: cpu
    example:
      setup: |-
        q = torch.randn(1, 1, 2, 2)
        mask = torch.tensor([[True, True], [False, False]])
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
    remedy: |-
      empty = ~mask.any(axis=-1, keepdim=True)
      output = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask | empty)
      result = output.masked_fill(empty, 0.0)
  - note:
      zh: 输入是 2 维，或键和值只有一个头、需要广播时，Paddle 报错；后一种情况请传 `enable_gqa=True`。
      en: With 2-D inputs, or keys and values whose single head must be broadcast, Paddle raises an error; for the latter pass `enable_gqa=True`.
    if: not enable_gqa and query.shape[:-2] != key.shape[:-2] or query.ndim == 2
    example:
      setup: q, k = torch.randn(1, 2, 3, 2), torch.randn(1, 1, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, k)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, k)
    remedy: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, k, enable_gqa=True)
alternatives:
  - api: paddle.nn.functional.scaled_dot_product_attention
    note:
      zh: 布局是 `[batch, seq, heads, head_dim]`，输入和输出都要交换中间两维。
      en: Its layout is `[batch, seq, heads, head_dim]`, so swap the middle dimensions of the inputs and the result.
