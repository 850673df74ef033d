import{a as o}from"./part-PA3CO6TN.js";import{x as e}from"./part-UEXHJVP6.js";function t(a){return e(o,{title:"There is no such page"})}export{t as default};
