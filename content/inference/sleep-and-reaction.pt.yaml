title: Sono e tempo de reação
labels:
  sleep: Sono [h]
  reaction: Reação [ms]
text: |
  Uma clínica do sono mede o tempo de reação de {n} voluntários e pergunta quanto dormiram. Teste H₀: β₁ = 0 (bilateral) ao nível de 5%.
parts:
  verdict:
    ask: Qual é a conclusão do teste?
    hints:
      - Ignore o sinal de t e compare seu valor absoluto com o valor crítico t*.
    options:
      reject:
        text: "Rejeitar H₀: os dados indicam uma relação com o sono."
        say: Rejeita-se H₀ quando |t| supera t*, e só nesse caso.
      keep:
        text: "Não rejeitar H₀: os dados não bastam para mostrar relação."
        say: Rejeita-se H₀ quando |t| supera t*, e só nesse caso.
      no_effect:
        text: "Não rejeitar H₀: os dados mostram que não existe relação."
        say: Não significativo não quer dizer sem efeito. Uma amostra pequena pode não detectar uma relação real.
      large:
        text: "Rejeitar H₀: o teste mostra que o efeito é grande."
        say: Significativo não quer dizer grande. Um coeficiente minúsculo dá um t grande se for estimado com precisão.
