api: torch.nn.functional.scaled_dot_product_attention
description:
  zh: 缩放点积注意力，即 `softmax(query @ key.mT * scale + mask) @ value`。
  en: Scaled dot-product attention, `softmax(query @ key.mT * scale + mask) @ value`.
signature: (query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)
paddle:
  api: paddle.compat.nn.functional.scaled_dot_product_attention
  signature: (query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, scale=None, enable_gqa=False)
prose:
  zh: 不要只换前缀：`paddle.compat` 下的这个函数与 PyTorch 一样按 `[batch, heads, seq, head_dim]` 读取输入，`paddle.nn.functional` 中的同名函数却按 `[batch, seq, heads, head_dim]` 读取，照搬自注意力时不报错，数值却是错的。
  en: Do not just change the prefix. This function under `paddle.compat` reads its input as `[batch, heads, seq, head_dim]`, as PyTorch does. Its namesake in `paddle.nn.functional` reads `[batch, seq, heads, head_dim]`, so copied self-attention raises nothing and is wrong.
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
  - setup: q, k, v = torch.randn(2, 2, 3, 4), torch.randn(2, 2, 5, 4), torch.randn(2, 2, 5, 4)
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, v)
    paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v)
  - setup: |-
      q, k, v = torch.randn(2, 2, 3, 4), torch.randn(2, 2, 5, 4), torch.randn(2, 2, 5, 4)
      mask = torch.ones(3, 5).tril().bool()
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask)
    paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v, attn_mask=mask)
    title:
      zh: 带布尔掩码
      en: With a boolean mask
  - title:
      zh: 改用原生函数
      en: With the native function
    setup: q, k, v = torch.randn(2, 2, 3, 4), torch.randn(2, 2, 5, 4), torch.randn(2, 2, 5, 4)
    torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)
    paddle: |-
      q2, k2, v2 = (t.transpose([0, 2, 1, 3]) for t in (q, k, v))
      result = paddle.nn.functional.scaled_dot_product_attention(q2, k2, v2, is_causal=True).transpose([0, 2, 1, 3])
older:
  - recipe: attention_by_formula(query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa)
    note:
      zh: 按公式计算，不使用融合算子，长序列时更慢、更占内存。
      en: It uses no fused kernel, so long sequences take more time and memory.
probe:
  calls:
    - torch.nn.functional.scaled_dot_product_attention(sample(1, 2, 3, 2), sample(1, 2, 3, 2), sample(1, 2, 3, 2))
caveats:
  - note:
      zh: '`paddle.nn.functional` 中的同名函数按 `[batch, seq, heads, head_dim]` 读取输入，照搬自注意力时不报错，形状也对，数值却是错的。若仍要用它，请交换输入和输出的中间两维。'
      en: The namesake in `paddle.nn.functional` reads its inputs as `[batch, seq, heads, head_dim]`. Self-attention carried over raises nothing, and has the right shape with wrong values. To use it all the same, swap the middle dimensions of the inputs and the result.
    namesake: paddle.nn.functional.scaled_dot_product_attention
    markdown: false
    example:
      setup: q = torch.randn(1, 2, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q)
      paddle: result = paddle.nn.functional.scaled_dot_product_attention(q, q, q)
    remedy: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q)
  - note:
      zh: 某个 query 的所有 key 都被屏蔽时（左侧填充加因果掩码就会如此），PyTorch 给出零，Paddle 却给出 NaN 或所有 value 的平均，取决于序列长度。
      en: Where every key of a query is masked, as left padding with a causal mask causes, PyTorch gives zeros, and Paddle NaN or the mean of all values, depending on the sequence length.
    if: attn_mask is not None and (~attn_mask if attn_mask.dtype == torch.bool else attn_mask.isneginf()).all(-1).any()
    when:
      device: cpu
    example:
      setup: |-
        q = torch.randn(1, 1, 2, 2)
        mask = torch.tensor([[True, True], [False, False]])
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q, attn_mask=mask)
    fix: {call: attention_like_torch}
  - note:
      zh: 输入是二维或超过四维，或批量维、头的维度需要广播时，Paddle 报错。
      en: On inputs of two dimensions or more than four, and where the batch or the heads must be broadcast, Paddle raises.
    if: not enable_gqa and query.shape[:-2] != key.shape[:-2] or query.ndim not in (3, 4) or query.ndim != key.ndim
    example:
      setup: q, k = torch.randn(1, 2, 3, 2), torch.randn(1, 1, 3, 2)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, k)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, k)
    fix: {call: attention_like_torch}
  - note:
      zh: 输入含 NaN 或无穷大时，两者给出 NaN 的位置可能不同：一个 query 的分数全是 NaN 或 `-inf` 时，PyTorch 可能给出零。
      en: 'With NaN or infinity in the input the two may give NaN in different places: for a query whose scores are all NaN or `-inf`, PyTorch may give zeros.'
    inputs: [nan, infinite]
    example:
      setup: q, k = torch.full([1, 1, 1, 1], float('nan')), torch.ones(1, 1, 1, 1)
      torch: result = torch.nn.functional.scaled_dot_product_attention(q, k, k)
      paddle: result = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, k)
