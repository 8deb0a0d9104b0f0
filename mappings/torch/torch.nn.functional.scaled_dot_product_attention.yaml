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
  - title:
      zh: 整行都被遮住的掩码
      en: A mask that hides a whole row
    setup: |-
      q = torch.randn(1, 1, 2, 2)
      mask = torch.tensor([[True, True], [False, False]])
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
    paddle: |-
      empty = ~mask.any(axis=-1, keepdim=True)
      output = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask | empty)
      result = output.masked_fill(empty, 0.0)
probe:
  calls:
    - torch.nn.functional.scaled_dot_product_attention(sample(1, 2, 3, 2), sample(1, 2, 3, 2), sample(1, 2, 3, 2))
caveats:
  - note:
      zh: 同名的 `paddle.nn.functional.scaled_dot_product_attention` 把第 1 维当作序列。自注意力的输入直接传给它不会报错，形状也对，数值却是错的。
      en: The namesake `paddle.nn.functional.scaled_dot_product_attention` takes dimension 1 for the sequence. Given self-attention inputs as they are, it raises nothing and returns the right shape with wrong values.
    example:
      setup: q = torch.randn(1, 2, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q)
      paddle: result = paddle.nn.functional.scaled_dot_product_attention(q, q, q)
  - note:
      zh: 某个查询的所有键都被遮住时（左侧填充加因果掩码就会如此），PyTorch 输出零。Paddle 的输出随序列长度而变：长度为 2 或 9 时是 NaN，为 8 或 64 时是所有值的平均。
      en: "Where every key of a query is masked, as left padding with a causal mask causes, PyTorch gives zeros. Paddle's output depends on the sequence length: NaN at 2 or 9, and the mean of all values at 8 or 64."
    when:
      device: cpu
    example:
      setup: |-
        q = torch.randn(1, 1, 2, 2)
        mask = torch.tensor([[True, True], [False, False]])
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
  - note:
      zh: Paddle 不接受二维输入，也不广播头数；键和值只有一个头时要传 `enable_gqa=True`。
      en: Paddle takes no 2-D inputs and does not broadcast heads; pass `enable_gqa=True` when keys and values have a single head.
    example:
      setup: q, k = torch.randn(1, 2, 3, 2), torch.randn(1, 1, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, k)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, k)
alternatives:
  - api: paddle.nn.functional.scaled_dot_product_attention
    note:
      zh: 布局是 `[batch, seq, heads, head_dim]`，输入和输出都要交换中间两维。
      en: Its layout is `[batch, seq, heads, head_dim]`, so swap the middle dimensions of the inputs and the result.
