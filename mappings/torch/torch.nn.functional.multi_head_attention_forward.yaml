api: torch.nn.functional.multi_head_attention_forward
description:
  zh: 多头注意力的函数形式，所有权重都作为参数传入。
  en: Multi-head attention as a function that takes all its weights as arguments.
signature: (query, key, value, embed_dim_to_check, num_heads, in_proj_weight, in_proj_bias, bias_k, bias_v, add_zero_attn, dropout_p, out_proj_weight, out_proj_bias, training=True, key_padding_mask=None, need_weights=True, attn_mask=None, use_separate_proj_weight=False, q_proj_weight=None, k_proj_weight=None, v_proj_weight=None, static_k=None, static_v=None, average_attn_weights=True, is_causal=False)
examples:
  - title:
      zh: 两个头的自注意力
      en: Self-attention with two heads
    note:
      zh: 需要掩码或注意力权重时，改用 `paddle.compat.nn.MultiheadAttention` 更省事。
      en: Where masks or the attention weights are needed, `paddle.compat.nn.MultiheadAttention` is less work.
    setup: |-
      x = torch.randn(3, 2, 4)
      w_in, b_in, w_out, b_out = torch.randn(12, 4), torch.randn(12), torch.randn(4, 4), torch.randn(4)
    torch: |-
      result, _ = torch.nn.functional.multi_head_attention_forward(
          x, x, x, 4, 2, w_in, b_in, None, None, False, 0.0, w_out, b_out, need_weights=False
      )
    paddle: |-
      length, batch, width = x.shape
      packed = paddle.compat.nn.functional.linear(x, w_in, b_in)
      q, k, v = packed.reshape([length, batch, 3, 2, -1]).transpose([2, 1, 3, 0, 4])
      heads = paddle.compat.nn.functional.scaled_dot_product_attention(q, k, v)
      merged = heads.transpose([2, 0, 1, 3]).reshape([length, batch, width])
      result = paddle.compat.nn.functional.linear(merged, w_out, b_out)
