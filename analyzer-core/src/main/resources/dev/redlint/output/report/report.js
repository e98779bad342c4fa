"use strict";

function filter(section, selector) {
  const form = section.querySelector("form");
  const items = [...section.querySelectorAll(selector)];
  const update = () => {
    const text = form.elements.text.value.toLowerCase();
    const facets = [...form.querySelectorAll("select")].filter(select => select.value);
    for (const item of items) {
      item.hidden = !item.textContent.toLowerCase().includes(text)
        || facets.some(select => item.dataset[select.name] !== select.value);
    }
    form.querySelector("output").value = `${items.filter(item => !item.hidden).length} of ${items.length}`;
  };
  form.addEventListener("input", update);
  form.addEventListener("change", update);
  form.addEventListener("submit", event => event.preventDefault());
  form.hidden = false;
  update();
}

function showTab() {
  const target = document.getElementById(location.hash.slice(1)) || document.getElementById("findings");
  for (const link of document.querySelectorAll("nav a")) {
    const section = document.querySelector(link.hash);
    section.hidden = !section.contains(target);
    link.ariaCurrent = String(!section.hidden);
  }
  if (target.matches("article")) {
    target.scrollIntoView();
  }
}

filter(document.getElementById("findings"), "article");
filter(document.getElementById("keys"), "tbody tr");
addEventListener("hashchange", showTab);
showTab();
